#include "format/reader.h"

#include "format/lines.h"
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
    {"\x89PNG", "a PNG image", "pngtopam"},
    {"\xff\xd8\xff", "a JPEG image", "jpegtopnm"},
    {"GIF8", "a GIF image", "giftopnm"},
    {"II*", "a TIFF image", "tifftopnm"},
    {"P7\n", "a PAM image", "pamtopnm"},
    {"\x1f\x8b", "compressed with gzip", "zcat"},
    {"\xff\xfe", "UTF-16 text", "iconv -f UTF-16"},
    {"\xfe\xff", "UTF-16 text", "iconv -f UTF-16"},
    {"#Life 1.0", "a Life 1.05 or 1.06 pattern", "Golly, saving as RLE"},
    {"#MCell", "an MCell pattern", "Golly, saving as RLE"},
    {"[M2]", "a macrocell pattern", "Golly, saving as RLE"},
};

static bool check_not_foreign(struct source *source, struct error *error)
{
	/* The source's padding ends each comparison. */
	source_fill(source, sizeof "#Life 1.0");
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

static void note_front(const struct reader *reader, struct front *front)
{
	if (span_trim(reader->line).length == 0)
		return;
	if (lines_is_remark(reader->line)) {
		front->has_comment = true;
		rle_note_remark(reader, &front->preamble);
	} else {
		front->titles++;
		front->title_line = reader->source->line;
	}
	front->doubt_length = matrix_doubt(reader, &front->doubt);
}

/* What was skipped as a title must not have been a spoilt part of the board. */
static bool read_first_board(struct reader *reader, const struct front *front,
                             struct pattern *pattern, struct error *error)
{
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
		if (!lines_is_remark(reader->line))
			reader->kind = rle_can_start(reader->line)      ? READER_RLE
			               : matrix_can_start(reader->line) ? READER_MATRIX
			                                                : READER_AT_START;
		if (reader->kind != READER_AT_START)
			return read_first_board(reader, &front, pattern, error);
		note_front(reader, &front);
	}
	if (status == SOURCE_FAILED)
		return false;
	if (front.titles > 0)
		return error_set(error, 0,
		                 "this is not a PBM, PGM or PPM image, an RLE or plaintext "
		                 "pattern, or a printed frame");
	return error_set(error, 0, "there is no board: %s",
	                 front.has_comment ? "every line is a comment, as it begins with #"
	                                   : "the input is empty");
}

enum source_status reader_next(struct reader *reader, struct pattern *pattern, struct error *error)
{
	*pattern = (struct pattern){0};
	switch (reader->kind) {
	case READER_IMAGES:
		return pnm_read(reader, pattern, error);
	case READER_RLE:
		return rle_read_further(reader, pattern, error);
	case READER_MATRIX:
		return matrix_read(reader, pattern, error);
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
