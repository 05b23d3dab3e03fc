#include "life/field/tile.h"

#include <stdlib.h>
#include <sys/param.h>

/* In a cache line, and in the widest vector. */
enum { line_words = 8, line_cells = 64 * line_words };

/*
 * What is beyond a tile is taken for dead, and that error creeps in by a cell in each generation.
 * So a tile reaches this far around its box, unless the board ends there.
 */
static struct box with_halo(const struct pass *pass, struct box box)
{
	const int64_t down = pass->generations;
	const int64_t across = roundup(down, 8);
	const struct box area = {box.left - across, box.top - down, box.right + across,
	                         box.bottom + down};

	if (pass->torus)
		return area;
	return box_intersection(area, board_box(pass->from));
}

/* Empty space stays empty but for B0, so the halo can end where life cannot get to. */
static struct box trimmed(const struct pass *pass, struct box area, struct box box)
{
	if (rule_has_b0(pass->logic->rule) || !box_holds(board_box(pass->from), area))
		return area;

	const struct box live = board_bounds(pass->from, area);

	if (!box_is_empty(live))
		box = box_union(box, box_intersection(area, box_grown(live, pass->generations)));
	box.left -= box.left % 8;
	return box;
}

static int words_for(int64_t width)
{
	int words = 1;

	while (words < tile_most_words && INT64_C(64) * words < width)
		words *= 2;
	return words;
}

/* An odd number of cache lines, so that the columns do not compete for a few cache sets. */
static ptrdiff_t pitch_for(int64_t words)
{
	return (ptrdiff_t)(howmany(words, line_words) | 1) * line_words;
}

uint64_t *tile_new_workspace(int64_t width, int64_t height)
{
	const size_t bytes = (size_t)(words_for(width) + tile_spare_columns) *
	                     (size_t)pitch_for(roundup(height, INT64_C(2) * line_words)) *
	                     sizeof(uint64_t);

	return aligned_alloc(line_words * sizeof(uint64_t), bytes);
}

int64_t tile_end(const struct pass *pass, int64_t left, int64_t right)
{
	const struct box area = with_halo(pass, (struct box){left, 0, right, 1});
	const int64_t needed = area.right - area.left;
	const int64_t halo = roundup(pass->generations, 8);
	int64_t width = INT64_C(64) * words_for(needed);

	/* Half the width, and a quarter of it for the rest, is less work. */
	if (width > 64 && width / 2 > 4 * halo && needed + 2 * halo <= width / 4 * 3)
		width /= 2;
	return width >= needed ? right : area.left + width - halo;
}

static int64_t wrap(int64_t position, int64_t size)
{
	return position >= 0 && position < size ? position : (position % size + size) % size;
}

/* The 64 cells from x on, in a row that repeats without end. */
static uint64_t wrapped_cells(const uint8_t *row, int64_t width, int64_t x)
{
	uint64_t cells = 0;

	x = wrap(x, width);
	for (int64_t filled = 0; filled < 64; filled += width - x, x = 0)
		cells |= (bits_at(row, x) & bits_first(width - x)) >> filled;
	return cells;
}

/*
 * The board has its leftmost cell in the highest bit, so the tile holds the mirror image: the
 * first word of a row is in the last column, and the next column is to the west.
 */
static uint64_t *first_word(const struct tile tile)
{
	return tile.cells + (tile.words - 1) * tile.pitch;
}

/*
 * The rows of a tile are too short, and too far apart, for the processor to foresee.  Unless this
 * is inlined first, gcc sees a function with no effect, and drops the calls.
 */
static inline __attribute__((always_inline)) void prefetch_next_row(const struct board *board,
                                                                    int64_t y, struct box box)
{
	if (y + 1 < board->height && box.right - box.left > line_cells)
		for (int64_t x = MAX(box.left, 0);
		     x < MIN(box.right + line_cells - 1, board->width); x += line_cells)
			__builtin_prefetch(board_row(board, y + 1) + x / 8);
}

static void load(const struct pass *pass, struct box area, const struct tile tile)
{
	const struct board from = *pass->from;
	const int lanes = pass->kernel->lanes;
	const int64_t words = howmany(area.right - area.left, 64);
	const bool wraps = area.left < 0 || area.right > from.width;

	for (int64_t r = 0; r < tile.rows; r++) {
		uint64_t *lane = first_word(tile) + r * lanes;

		for (int64_t y = area.top + r; y < area.bottom; y += tile.rows, lane++) {
			const uint8_t *const row = board_row(&from, wrap(y, from.height));

			prefetch_next_row(&from, wrap(y, from.height), area);
			if (wraps)
				for (int64_t k = 0; k < words; k++)
					lane[-k * tile.pitch] =
					    wrapped_cells(row, from.width, area.left + 64 * k);
			else
				for (int64_t k = 0; k < words; k++)
					lane[-k * tile.pitch] =
					    bits_load(row + area.left / 8 + 8 * k);
		}
	}
}

/* Stores the masked cells and returns those that changed.  From `limit` on, it writes no more. */
static inline uint64_t store_part(uint8_t *to, const uint8_t *from, uint64_t cells, uint64_t mask,
                                  const uint8_t *limit)
{
	if (to + 8 <= limit)
		bits_store(to, (bits_load(to) & ~mask) | (cells & mask));
	else
		for (int i = 0; i < 8 && mask << 8 * i != 0; i++)
			to[i] = (uint8_t)((cells & mask) >> (56 - 8 * i));
	return (bits_load(from) ^ cells) & mask;
}

static void store(const struct pass *pass, struct box area, struct box box, const struct tile tile,
                  struct changes *changes)
{
	const struct board from = *pass->from;
	const struct board to = *pass->to;
	const int lanes = pass->kernel->lanes;
	const int64_t halo = box.left - area.left;
	const int64_t skipped = halo % 64; /* cells of the first word */
	const int64_t last = (skipped + box.right - box.left - 1) / 64;
	const uint64_t first_mask = bits_first(MIN(box.right - box.left, 64 - skipped));
	const uint64_t last_mask = bits_first(skipped + box.right - box.left - 64 * last);
	const uint8_t *const limit = board_row(&to, box.bottom); /* another thread's rows */
	uint64_t changed[tile_most_words];
	int64_t top = box.bottom;
	int64_t bottom = box.top;

	memset(changed, 0, (size_t)(last + 1) * sizeof changed[0]);
	for (int64_t r = 0; r < tile.rows; r++) {
		const uint64_t *lane = first_word(tile) - halo / 64 * tile.pitch + r * lanes;

		for (int64_t y = area.top + r; y < box.bottom; y += tile.rows, lane++) {
			if (y < box.top)
				continue;

			const uint8_t *const old = board_row(&from, y) + box.left / 8;
			uint8_t *const new = board_row(&to, y) + box.left / 8;
			uint64_t any = store_part(new, old, *lane << skipped, first_mask, limit);

			prefetch_next_row(&from, y, box);
			prefetch_next_row(&to, y, box);
			changed[0] |= any >> skipped;
			for (int64_t k = 1, at = 8 - skipped / 8; k <= last; k++, at += 8) {
				const uint64_t cells = lane[-k * tile.pitch];
				uint64_t difference = bits_load(old + at) ^ cells;

				if (k < last)
					bits_store(new + at, cells);
				else
					difference =
					    store_part(new + at, old + at, cells, last_mask, limit);
				changed[k] |= difference;
				any |= difference;
			}
			top = any != 0 ? MIN(top, y) : top;
			bottom = any != 0 ? MAX(bottom, y + 1) : bottom;
		}
	}
	changes->count = 0;
	for (int64_t k = 0, x = box.left - skipped; k <= last; k++, x += 64)
		if (changed[k] != 0)
			changes->boxes[changes->count++] =
			    (struct box){x + __builtin_clzll(changed[k]), top,
			                 x + 64 - __builtin_ctzll(changed[k]), bottom};
}

void tile_step(const struct pass *pass, struct box box, uint64_t *workspace,
               struct changes *changes)
{
	const struct box area = trimmed(pass, with_halo(pass, box), box);
	const int width = (int)(area.right - area.left);
	const int height = (int)(area.bottom - area.top);
	const int lanes = pass->kernel->lanes;
	struct tile tile = {.words = words_for(width), .rows = 2 * howmany(height, 2 * lanes)};

	/* Where the tile is larger than the area, a dead edge keeps out whatever lies beyond. */
	tile.dead_cell = 64 * tile.words - 1 - width;
	tile.dead_row = height < tile.rows * lanes ? height : -1;
	tile.pitch = pitch_for((int64_t)tile.rows * lanes);
	tile.cells = workspace + 2 * tile.pitch;
	load(pass, area, tile);
	pass->kernel->step(&tile, pass->logic, pass->generations);
	store(pass, area, box, tile, changes);
}
