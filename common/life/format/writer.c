#include "life/format/writer.h"

#include "life/format/macrocell.h"
#include "life/format/macrocell_writer.h"
#include "life/format/matrix.h"
#include "life/format/runs.h"
#include "life/format/syntax.h"
#include "life/plane/tree.h"
#include "life/world/picture.h"

#include <inttypes.h>

#define SEED_NOTE "etudes random board, seed "

/* RLE from the plane would take gigabytes past this population. */
static const uint64_t most_rle_cells = UINT64_C(1) << 32;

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

const char *writer_format_name(enum writer_format format)
{
	return formats[format].name;
}

bool writer_noted_seed(struct span start)
{
	span_take_until(&start, "\n");
	span_take(&start, "\n");
	for (int i = 0; i < WRITER_COUNT; i++)
		if (syntax_starts(start, formats[i].comment))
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

static void put_rule(FILE *stream, const struct world *world)
{
	fputs(rule_spell(world->settings.rule).text, stream);
	if (world->plane == NULL)
		fprintf(stream, ":%c%" PRId64 ",%" PRId64, world->settings.torus ? 'T' : 'P',
		        world->board.width, world->board.height);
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

/* The cells that RLE and plaintext show. */
static struct box written_box(const struct world *world)
{
	return world->plane != NULL ? world_bounds(world) : world_extent(world);
}

/* Where RLE puts them. */
static struct box rle_place(const struct world *world)
{
	const struct box box = world->plane != NULL
	                           ? world_bounds(world)
	                           : world_grid(world->board.width, world->board.height);

	return box_is_empty(box) ? box : box_moved(box, 0, world_centre_row);
}

bool writer_overflows_golly(const struct writer *writer, const struct world *world)
{
	const struct box reach = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};

	return writer->format == WRITER_RLE && !box_holds(reach, rle_place(world));
}

static bool put_rle(const struct writer *writer, const struct world *world, struct error *error)
{
	const struct box box = written_box(world);
	const struct box place = rle_place(world);

	if (world->plane != NULL && world_population(world) > most_rle_cells)
		return error_set(error, 0, "over 2^32 live cells are too many for RLE; use -F mc");
	fprintf(writer->stream, "#CXRLE Pos=%" PRId64 ",%" PRId64 " Gen=%" PRIu64 "\n", place.left,
	        place.top, world->generation);
	put_seed(writer);
	fprintf(writer->stream, "x = %" PRId64 ", y = %" PRId64 ", rule = ", box_width(box),
	        box_height(box));
	put_rule(writer->stream, world);
	runs_put(writer->stream, world, box.left, box.top);
	return true;
}

static bool put_plaintext(const struct writer *writer, const struct world *world,
                          struct error *error)
{
	const struct box box = written_box(world);
	struct board picture = {0};

	if (world->plane != NULL && (box_width(box) > input_most_line_bytes ||
	                             box_width(box) > BOARD_MOST_CELLS / MAX(1, box_height(box))))
		return error_set(error, 0,
		                 "a pattern of %" PRId64 " by %" PRId64 " is over plaintext's limit"
		                 " of 2^22 columns and 2^34 cells; use -F rle or -F mc",
		                 box_width(box), box_height(box));
	if (world->plane != NULL && !box_is_empty(box) &&
	    !picture_take(world, box, (struct scale){1, 1}, &picture, error))
		return false;
	fputs(MATRIX_RULE_COMMENT, writer->stream);
	put_rule(writer->stream, world);
	put_seed(writer);
	writer_put_cells(writer->stream, world->plane != NULL ? &picture : &world->board, '.', 'O',
	                 true);
	board_free(&picture);
	return true;
}

static bool put_macrocell(const struct writer *writer, const struct world *world,
                          struct error *error)
{
	const struct box grid = world_grid(world->board.width, world->board.height);

	fputs(MACROCELL_MAGIC " (etudes)\n", writer->stream);
	put_seed(writer);
	fputs("#R ", writer->stream);
	put_rule(writer->stream, world);
	if (world->generation != 0)
		fprintf(writer->stream, "#G %" PRIu64 "\n", world->generation);
	if (world->plane != NULL)
		return macrocell_put_tree(writer->stream, world->plane, error);

	/* Only a plane has a quadtree. */
	struct plane *const plane = plane_new(world->memory.plane, error);
	const bool put = plane != NULL &&
	                 plane_add_board(plane, &world->board, grid.left, grid.top, error) &&
	                 macrocell_put_tree(writer->stream, plane, error);

	plane_free(plane);
	return put;
}

static bool put_count(FILE *stream, const struct world *world, struct error *error)
{
	const uint64_t population = world_population(world);

	if (population == UINT64_MAX)
		return error_set(error, 0,
		                 "the population is over the limit of 2^64 - 2; -F mc can save it");
	fprintf(stream, "%" PRIu64 " %" PRIu64 "\n", world->generation, population);
	return true;
}

bool writer_put(const struct writer *writer, const struct world *world, struct error *error)
{
	switch (writer->format) {
	case WRITER_RLE:
		return put_rle(writer, world, error);
	case WRITER_CELLS:
		return put_plaintext(writer, world, error);
	case WRITER_MACROCELL:
		return put_macrocell(writer, world, error);
	case WRITER_COUNT:
		return put_count(writer->stream, world, error);
	default:
		put_image(writer, &world->board);
		return true;
	}
}
