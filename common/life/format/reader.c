#include "life/format/reader.h"

#include "life/format/lif.h"
#include "life/format/macrocell.h"
#include "life/format/matrix.h"
#include "life/format/pnm.h"
#include "life/format/rle.h"
#include "life/format/syntax.h"
#include "text/magic.h"

/* Lines of a title that may stand above a pattern with no comment mark. */
static const int most_title_lines = 4;

/* What stands above the first board of a text. */
struct front {
	bool has_comment;
	int titles;
	uint64_t title_line; /* of the last */
	size_t doubt_length; /* of the last line, if it may be a row in other glyphs; or else 0 */
	struct error doubt;
};

static void note_front(struct input *input, struct front *front, struct pattern *pattern)
{
	if (span_trim(input->line).length == 0)
		return;
	front->doubt_length = matrix_doubt(input, &front->doubt);
	if (syntax_is_remark(input->line)) {
		front->has_comment = true;
		input_note_remark(input, pattern);
	} else {
		front->titles++;
		front->title_line = input->source->line;
	}
}

/* The reader of a board that begins with this line, or NULL if none can. */
static input_reader *reader_for(const struct input *input)
{
	const struct span line = input->line;

	if (lif_is_header(line))
		return lif_read;
	if (macrocell_is_header(line))
		return macrocell_read;
	if (syntax_is_remark(line))
		return NULL;
	if (rle_can_start(line))
		return rle_read;
	if (!matrix_can_start(line))
		return NULL;
	/* Search programs print a block of Life 1.05 without its header. */
	return input->preamble.has_block && !syntax_starts(line, "!") ? lif_read : matrix_read;
}

/* What was skipped as a title must not have been a spoilt part of the board. */
static bool check_front(const struct reader *reader, const struct front *front, struct error *error)
{
	if (reader->read == rle_read && front->titles > 0 && !rle_is_header(reader->input.line))
		return rle_refuse_header(front->title_line, error);
	if (reader->read == matrix_read &&
	    front->doubt_length == span_trim(reader->input.line).length) {
		*error = front->doubt;
		return false;
	}
	return true;
}

static bool choose_reader(struct reader *reader, struct pattern *pattern, struct error *error)
{
	struct input *const input = &reader->input;
	struct front front = {0};
	enum source_status status = SOURCE_OK;

	source_skip_bom(input->source);
	if (!magic_check(input->source, MAGIC_CELLS, error))
		return false;
	if (pnm_comes_next(input->source)) {
		reader->read = pnm_read;
		return true;
	}
	while (front.titles <= most_title_lines &&
	       (status = input_next_line(input, error)) == SOURCE_OK) {
		reader->read = reader_for(input);
		input->line_is_held = reader->read != NULL;
		if (input->line_is_held)
			return check_front(reader, &front, error);
		note_front(input, &front, pattern);
	}
	if (status == SOURCE_FAILED)
		return false;
	if (front.titles > 0)
		return error_set(
		    error, 0,
		    "this is not a PBM, PGM or PPM image, an RLE, plaintext, Life 1.0x "
		    "or macrocell pattern, or a printed frame");
	return error_set(error, 0, "there is no board: %s",
	                 front.has_comment ? "every line is a comment, as it begins with #"
	                                   : "the input is empty");
}

enum source_status reader_next(struct reader *reader, struct pattern *pattern, struct error *error)
{
	struct input *const input = &reader->input;
	enum source_status status = input->line_is_held ? SOURCE_OK : SOURCE_END;

	*pattern = (struct pattern){.world.memory = reader->memory,
	                            .rule_is_given = reader->given_states != 0,
	                            .states = MAX(2, reader->given_states)};
	if (reader->read == NULL)
		status = choose_reader(reader, pattern, error) ? SOURCE_OK : SOURCE_FAILED;
	if (reader->read == pnm_read)
		status = pnm_find_next(input, error);
	if (reader->read == rle_read && !input->line_is_held)
		status = rle_find_next(input, pattern, error);
	if (status != SOURCE_OK)
		return status;
	if (reader->read(input, pattern, error))
		return pattern_settle(pattern, error) ? SOURCE_OK : SOURCE_FAILED;
	if (error->line == 0 && reader->read != pnm_read)
		error->line = input->source->line;
	return SOURCE_FAILED;
}
