#include "life/format/writer.h"

#include "life/format/lines.h"
#include "life/format/macrocell.h"
#include "life/format/runs.h"

#include <inttypes.h>

#define SEED_NOTE "etudes random board, seed "

/* Cells are spelled into a buffer of this size, which stays in the cache. */
enum { buffer_bytes = 128 * 1024 };

/* Every format but the count has its comment in its second line. */
static const struct {
	const char *name;
	const char *comment;
} formats[] = {
    [WRITER_PGM] = {"pgm", "# " SEED_NOTE},       [WRITER_PBM] = {"pbm", "# " SEED_NOTE},
    [WRITER_RLE] = {"rle", "#C " SEED_NOTE},      [WRITER_CELLS] = {"cells", "!" SEED_NOTE},
    [WRITER_MACROCELL] = {"mc", "#C " SEED_NOTE}, [WRITER_COUNT] = {"count", NULL},
};

enum { format_count = sizeof formats / sizeof formats[0] };

bool writer_find_format(const char *name, enum writer_format *format)
{
	for (int i = 0; i < format_count; i++) {
		if (strcasecmp(name, formats[i].name) == 0) {
			*format = (enum writer_format)i;
			return true;
		}
	}
	return false;
}

bool writer_noted_seed(struct span start)
{
	span_take_until(&start, "\n");
	span_take(&start, "\n");
	for (int i = 0; i < WRITER_COUNT; i++)
		if (lines_starts(start, formats[i].comment))
			return true;
	return false;
}

void writer_put_cells(FILE *stream, const struct board *board, char dead, char alive, bool newlines)
{
	char spelled[UINT8_MAX + 1][8];
	char buffer[buffer_bytes + 2 * sizeof spelled[0]];
	size_t used = 0;

	/* Each entry is an earlier one with its last live cell added. */
	memset(spelled[0], dead, sizeof spelled[0]);
	for (unsigned cells = 1; cells <= UINT8_MAX; cells++) {
		memcpy(spelled[cells], spelled[cells & (cells - 1)], sizeof spelled[0]);
		spelled[cells][7 - __builtin_ctz(cells)] = alive;
	}
	for (int64_t y = 0; y < board->height && !ferror(stream); y++) {
		const uint8_t *cells = board_row(board, y);

		for (size_t left = (size_t)board->width, count; left > 0; left -= count) {
			if (used >= buffer_bytes) {
				fwrite(buffer, 1, used, stream);
				used = 0;
			}
			count = MIN(left, (buffer_bytes - used + 7) / 8 * 8);
#pragma GCC unroll 4
			for (size_t x = 0; x < count; x += 8)
				memcpy(buffer + used + x, spelled[*cells++], 8);
			used += count;
		}
		if (newlines)
			buffer[used++] = '\n';
	}
	if (used > 0)
		fwrite(buffer, 1, used, stream);
}

static void put_rule(FILE *stream, const struct pattern *pattern)
{
	fputs(rule_spell(pattern->rule).text, stream);
	if (!pattern->open)
		fprintf(stream, ":%c%" PRId64 ",%" PRId64, pattern->torus ? 'T' : 'P',
		        pattern->board.width, pattern->board.height);
	fputc('\n', stream);
}

static void put_seed(const struct writer *writer)
{
	if (writer->seed != NULL)
		fprintf(writer->stream, "%s%" PRIu64 "\n", formats[writer->format].comment,
		        *writer->seed);
}

static void put_image(const struct writer *writer, const struct board *board)
{
	const bool is_grey = writer->format == WRITER_PGM;

	fputs(is_grey ? "P5\n" : "P4\n", writer->stream);
	put_seed(writer);
	fprintf(writer->stream, "%" PRId64 " %" PRId64 "\n%s", board->width, board->height,
	        is_grey ? "255\n" : "");
	if (is_grey)
		writer_put_cells(writer->stream, board, '\xff', '\0', false);
	else
		fwrite(board->bits, 1, board_bytes(board), writer->stream);
}

static bool put_rle(const struct writer *writer, const struct pattern *pattern, struct error *error)
{
	const struct board *const board = &pattern->board;
	const struct box box =
	    pattern->open ? pattern_bounds(pattern) : pattern_grid(board->width, board->height);

	if (pattern->open && pattern_population(pattern) > WRITER_MOST_RLE_CELLS)
		return error_set(error, 0, "over 2^32 live cells are too many for RLE; use -F mc");
	fprintf(writer->stream, "#CXRLE Pos=%" PRId64 ",%" PRId64, box.left,
	        box_is_empty(box) ? 0 : box.top + pattern_centre_row);
	if (pattern->open)
		fprintf(writer->stream, " Gen=%" PRIu64, pattern->generation);
	fputc('\n', writer->stream);
	put_seed(writer);
	fprintf(writer->stream, "x = %" PRId64 ", y = %" PRId64 ", rule = ", box_width(box),
	        box_height(box));
	put_rule(writer->stream, pattern);
	runs_put(writer->stream, pattern, pattern->open ? box : board_box(board));
	return true;
}

static bool put_plaintext(const struct writer *writer, struct pattern *pattern, struct error *error)
{
	const struct box box = pattern->open ? pattern_bounds(pattern) : board_box(&pattern->board);

	if (pattern->open && (box_width(box) > lines_most_bytes ||
	                      box_width(box) > BOARD_MOST_CELLS / MAX(1, box_height(box))))
		return error_set(error, 0,
		                 "a pattern of %" PRId64 " by %" PRId64 " is over plaintext's limit"
		                 " of 2^22 columns and 2^34 cells; use -F rle or -F mc",
		                 box_width(box), box_height(box));
	if (!box_is_empty(box) && !pattern_picture(pattern, box, error))
		return false;
	fputs(LINES_CELLS_RULE, writer->stream);
	put_rule(writer->stream, pattern);
	put_seed(writer);
	if (!box_is_empty(box))
		writer_put_cells(writer->stream, &pattern->board, '.', 'O', true);
	return true;
}

static bool put_macrocell(const struct writer *writer, const struct pattern *pattern,
                          struct error *error)
{
	const struct box grid = pattern_grid(pattern->board.width, pattern->board.height);
	struct pattern copy = *pattern;

	fputs(MACROCELL_MAGIC " (etudes)\n", writer->stream);
	put_seed(writer);
	fputs("#R ", writer->stream);
	put_rule(writer->stream, pattern);
	if (pattern->generation != 0)
		fprintf(writer->stream, "#G %" PRIu64 "\n", pattern->generation);
	if (pattern->open)
		return macrocell_put_tree(writer->stream, pattern->plane, error);

	/* Only a plane has a quadtree. */
	const bool put = pattern_open(&copy, grid.left, grid.top, error) &&
	                 macrocell_put_tree(writer->stream, copy.plane, error);

	plane_free(copy.plane);
	return put;
}

static bool put_count(FILE *stream, const struct pattern *pattern, struct error *error)
{
	const uint64_t population = pattern_population(pattern);

	if (population == UINT64_MAX)
		return error_set(error, 0,
		                 "the population is over the limit of 2^64 - 2; -F mc can save it");
	fprintf(stream, "%" PRIu64 " %" PRIu64 "\n", pattern->generation, population);
	return true;
}

bool writer_put(const struct writer *writer, struct pattern *pattern, struct error *error)
{
	switch (writer->format) {
	case WRITER_RLE:
		return put_rle(writer, pattern, error);
	case WRITER_CELLS:
		return put_plaintext(writer, pattern, error);
	case WRITER_MACROCELL:
		return put_macrocell(writer, pattern, error);
	case WRITER_COUNT:
		return put_count(writer->stream, pattern, error);
	default:
		put_image(writer, &pattern->board);
		return true;
	}
}
