#include "life/format/readers.h"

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
	bool has_comment;
	int titles;
	uint64_t title_line; /* of the last */
	size_t doubt_length; /* of the last line, if it may be a row in other glyphs; or else 0 */
	struct error doubt;
};

static void note_front(struct reader *reader, struct front *front, struct pattern *pattern)
{
	if (span_trim(reader->line).length == 0)
		return;
	front->doubt_length = matrix_doubt(reader, &front->doubt);
	if (lines_is_remark(reader->line)) {
		front->has_comment = true;
		rle_note_remark(reader, pattern);
	} else {
		front->titles++;
		front->title_line = reader->source->line;
	}
}

/* The reader of a board that begins with this line, or NULL if none can. */
static reader_function *reader_for(struct span line)
{
	if (lif_is_header(line))
		return lif_read;
	if (macrocell_is_header(line))
		return macrocell_read;
	if (lines_is_remark(line))
		return NULL;
	return rle_can_start(line) ? rle_read : matrix_can_start(line) ? matrix_read : NULL;
}

/* What was skipped as a title must not have been a spoilt part of the board. */
static bool check_front(const struct reader *reader, const struct front *front, struct error *error)
{
	if (reader->read == rle_read && front->titles > 0 && !rle_is_header(reader->line))
		return rle_refuse_header(front->title_line, error);
	if (reader->read == matrix_read && front->doubt_length == span_trim(reader->line).length) {
		*error = front->doubt;
		return false;
	}
	return true;
}

static bool choose_reader(struct reader *reader, struct pattern *pattern, struct error *error)
{
	struct front front = {0};
	enum source_status status = SOURCE_OK;

	source_skip_bom(reader->source);
	if (!check_not_foreign(reader->source, error))
		return false;
	if (pnm_comes_next(reader->source)) {
		reader->read = pnm_read;
		return true;
	}
	while (front.titles <= most_title_lines &&
	       (status = lines_next(reader, error)) == SOURCE_OK) {
		reader->read = reader_for(reader->line);
		reader->line_is_held = reader->read != NULL;
		if (reader->line_is_held)
			return check_front(reader, &front, error);
		note_front(reader, &front, pattern);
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
	*pattern = (struct pattern){.memory = reader->memory};

	enum source_status status = reader->line_is_held ? SOURCE_OK : SOURCE_END;

	if (reader->read == NULL)
		status = choose_reader(reader, pattern, error) ? SOURCE_OK : SOURCE_FAILED;
	if (reader->read == pnm_read)
		status = pnm_find_next(reader, error);
	if (reader->read == rle_read && !reader->line_is_held)
		status = rle_find_next(reader, pattern, error);
	if (status != SOURCE_OK)
		return status;
	if (reader->read(reader, pattern, error))
		return pattern_settle(pattern, error) ? SOURCE_OK : SOURCE_FAILED;
	if (error->line == 0 && reader->read != pnm_read)
		error->line = reader->source->line;
	return SOURCE_FAILED;
}
