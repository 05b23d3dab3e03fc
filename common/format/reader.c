#include "format/reader.h"

#include "format/lif.h"
#include "format/lines.h"
#include "format/macrocell.h"
#include "format/matrix.h"
#include "format/pnm.h"
#include "format/rle.h"

#include <string.h>

/* Lines of a title that may stand above a pattern with no comment mark. */
static const int most_title_lines = 4;

static const struct {
	const char *magic;
	const char *what;
	const char *remedy;
} foreign[] = {
    {"\x89PNG", "a PNG image", "pngtopam -mix -background=white"},
    {"\xff\xd8\xff", "a JPEG image", "jpegtopnm"},
    {"GIF8", "a GIF image", "giftopnm"},
    {"II*", "a TIFF image", "tifftopnm"},
    {"P7\n", "a PAM image", "pamtopnm"},
    {"\x1f\x8b", "compressed with gzip", "zcat"},
    {"\xff\xfe", "UTF-16 text", "iconv -f UTF-16"},
    {"\xfe\xff", "UTF-16 text", "iconv -f UTF-16"},
    {"#MCell", "an MCell pattern", "Golly, saving as RLE"},
};

static bool check_not_foreign(struct source *source, struct error *error)
{
	/* The source's padding ends each comparison. */
	source_fill(source, sizeof "#MCell");
	for (size_t i = 0; i < sizeof foreign / sizeof foreign[0]; i++)
		if (strncmp(source->next, foreign[i].magic, strlen(foreign[i].magic)) == 0)
			return error_set(error, 0, "this is %s; convert it with %s",
			                 foreign[i].what, foreign[i].remedy);
	return source_check(source, error);
}

/* What stands above the first board of a text. */
struct front {
	struct rle_preamble preamble;
	bool has_comment;
	int titles;
	uint64_t title_line; /* of the last */
	size_t doubt_length; /* of the last line, if it may be a row in other glyphs; or else 0 */
	struct error doubt;
};

static bool note_front(const struct reader *reader, struct front *front, struct pattern *pattern,
                       struct error *error)
{
	if (span_trim(reader->line).length == 0)
		return true;
	front->doubt_length = matrix_doubt(reader, &front->doubt);
	if (lines_is_remark(reader->line)) {
		front->has_comment = true;
		return rle_note_remark(reader, &front->preamble, pattern, error);
	}
	front->titles++;
	front->title_line = reader->source->line;
	return true;
}

static enum reader_kind kind_of(struct span line)
{
	if (lif_is_header(line))
		return READER_LIF;
	if (lines_starts(line, MACROCELL_MAGIC))
		return READER_MACROCELL;
	if (lines_is_remark(line))
		return READER_AT_START;
	return rle_can_start(line)      ? READER_RLE
	       : matrix_can_start(line) ? READER_MATRIX
	                                : READER_AT_START;
}

/* Reads a pattern of a format that has a first line of its own, which is the present one. */
static bool read_announced(struct reader *reader, struct pattern *pattern, struct error *error)
{
	reader->line_is_held = false;
	return (reader->kind == READER_LIF ? lif_read : macrocell_read)(reader, pattern, error);
}

/* What was skipped as a title must not have been a spoilt part of the board. */
static bool read_first_board(struct reader *reader, const struct front *front,
                             struct pattern *pattern, struct error *error)
{
	if (reader->kind == READER_LIF || reader->kind == READER_MACROCELL)
		return read_announced(reader, pattern, error);
	if (reader->kind == READER_RLE) {
		if (front->titles > 0 && !rle_is_header(reader->line))
			return rle_refuse_header(front->title_line, error);
		return rle_read(reader, front->preamble, pattern, error);
	}
	if (front->doubt_length == span_trim(reader->line).length) {
		*error = front->doubt;
		return false;
	}
	reader->line_is_held = true;
	return matrix_read(reader, pattern, error) == SOURCE_OK;
}

static bool read_first_text(struct reader *reader, struct pattern *pattern, struct error *error)
{
	struct front front = {0};
	enum source_status status = SOURCE_OK;

	while (front.titles <= most_title_lines &&
	       (status = lines_next(reader, error)) == SOURCE_OK) {
		reader->kind = kind_of(reader->line);
		if (reader->kind != READER_AT_START)
			return read_first_board(reader, &front, pattern, error);
		if (!note_front(reader, &front, pattern, error))
			return false;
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

static enum source_status read_next(struct reader *reader, struct pattern *pattern,
                                    struct error *error)
{
	switch (reader->kind) {
	case READER_IMAGES:
		return pnm_read(reader, pattern, error);
	case READER_RLE:
		return rle_read_further(reader, pattern, error);
	case READER_MATRIX:
		return matrix_read(reader, pattern, error);
	case READER_LIF:
	case READER_MACROCELL:
		if (!reader->line_is_held)
			return SOURCE_END;
		return read_announced(reader, pattern, error) ? SOURCE_OK : SOURCE_FAILED;
	case READER_AT_START:
		break;
	}
	source_skip_bom(reader->source);
	if (!check_not_foreign(reader->source, error))
		return SOURCE_FAILED;
	if (!pnm_comes_next(reader->source))
		return read_first_text(reader, pattern, error) ? SOURCE_OK : SOURCE_FAILED;
	reader->kind = READER_IMAGES;
	return pnm_read(reader, pattern, error);
}

enum source_status reader_next(struct reader *reader, struct pattern *pattern, struct error *error)
{
	*pattern = (struct pattern){.memory = reader->memory};

	const enum source_status status = read_next(reader, pattern, error);

	return status != SOURCE_OK || pattern_settle(pattern, error) ? status : SOURCE_FAILED;
}
