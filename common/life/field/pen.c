#include "life/field/pen.h"

#include <stdlib.h>

/* Life spreads by at most a cell a step, so a pen with n cells of room can take n steps unseen. */
static const int most_room = 32;

/* An even number of rows in each lane of the widest vector. */
static const int64_t height_unit = 16;

/* With less room than this, looking costs more than the cells of a larger pen would. */
static int least_room(const struct logic *logic)
{
	return logic_cost(logic) > 2 ? 2 : 6;
}

struct box pen_around(struct box live, const struct logic *logic)
{
	const int64_t margins = INT64_C(4) * least_room(logic);
	const int64_t height =
	    roundup(MIN(box_height(live), pen_most_cells) + margins, height_unit);
	int64_t width = 64;

	while (width - margins < MIN(box_width(live), pen_most_cells))
		width *= 2;
	if (width > INT64_C(64) * tile_most_words || width * height > pen_most_cells)
		return (struct box){0};
	return box_moved((struct box){0, 0, width, height},
	                 live.left - (width - box_width(live)) / 2,
	                 live.top - (height - box_height(live)) / 2);
}

/* The first word of a row is in the last column, as in tile.c. */
static void copy_cells(struct board *board, const struct tile *tile, int lanes, bool into_tile)
{
	for (ptrdiff_t k = 0; k < tile->words; k++) {
		uint8_t *bytes = board->bits + 8 * (tile->words - 1 - k);

		for (ptrdiff_t lane = 0; lane < lanes; lane++) {
			uint64_t *word = tile->cells + k * tile->pitch + lane;

			for (int r = 0; r < tile->rows; r++, word += lanes, bytes += board->stride)
				if (into_tile)
					*word = bits_load(bytes);
				else
					bits_store(bytes, *word);
		}
	}
}

/* The dead rows at the top or, with -1 as `onward`, at the bottom, up to `most`. */
static int count_dead_rows(const struct tile *tile, ptrdiff_t lanes, ptrdiff_t onward, int most)
{
	const uint64_t *lane = tile->cells + (onward > 0 ? 0 : tile->rows * lanes - 1);
	int dead = 0;

	for (;; lane += onward) {
		for (ptrdiff_t r = 0; r < tile->rows; r++, dead++) {
			uint64_t any = 0;

			if (dead == most)
				return dead;
			for (ptrdiff_t k = 0; k < tile->words; k++)
				any |= lane[onward * r * lanes + k * tile->pitch];
			if (any != 0)
				return dead;
		}
	}
}

/* The least distance from a live cell to an edge, or less. */
static int find_room(const struct tile *tile, int lanes)
{
	const uint64_t *const first = tile->cells + (tile->words - 1) * tile->pitch;
	uint64_t west[2] = {UINT64_C(1) << (63 - most_room)};
	uint64_t east[2] = {UINT64_C(1) << most_room};

	for (int i = 0; i < tile->rows * lanes; i += 2) {
		for (int k = 0; k < 2; k++) {
			west[k] |= first[i + k];
			east[k] |= tile->cells[i + k];
		}
	}

	const int sides =
	    MIN(__builtin_clzll(west[0] | west[1]), __builtin_ctzll(east[0] | east[1]));
	const int top = count_dead_rows(tile, lanes, 1, MIN(sides, tile->rows * lanes / 2));

	return count_dead_rows(tile, lanes, -1, top);
}

bool pen_advance(struct board *board, const struct kernel *kernel, const struct logic *logic,
                 uint64_t *steps, struct error *error)
{
	const size_t line_bytes = 64;
	struct tile tile = {.pitch = (ptrdiff_t)board->height + 8,
	                    .words = (int)board->width / 64,
	                    .rows = (int)board->height / kernel->lanes,
	                    .dead_cell = -1,
	                    .dead_row = -1};
	uint64_t *const workspace =
	    aligned_alloc(line_bytes, (size_t)((tile.words + tile_spare_columns) * tile.pitch) *
	                                  sizeof *workspace);

	if (workspace == NULL)
		return error_no_memory(error);
	tile.cells = workspace + 2 * tile.pitch;
	copy_cells(board, &tile, kernel->lanes, true);
	for (int room;
	     *steps > 0 && (room = find_room(&tile, kernel->lanes)) >= least_room(logic);) {
		/* An even number of generations leaves the tile where it is in the workspace. */
		const uint64_t generations = MIN(*steps, (uint64_t)(room - room % 2));

		kernel->step(&tile, logic, (int)generations);
		*steps -= generations;
	}
	copy_cells(board, &tile, kernel->lanes, false);
	free(workspace);
	return true;
}
