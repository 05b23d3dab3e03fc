#include "engine/tile.h"

#include "board/bits.h"

#include <stdlib.h>
#include <sys/param.h>

enum { line_words = 8 }; /* in a cache line, and in the widest vector */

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
	return box_intersection(area, (struct box){0, 0, pass->from->width, pass->from->height});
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
	return (howmany(words, line_words) | 1) * line_words;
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
 * first word of a row is in the last column.  The rules do not tell left from right.
 */
static uint64_t *first_word(const struct tile *tile, int lanes, int row)
{
	return tile->cells + (tile->words - 1) * tile->pitch +
	       (ptrdiff_t)(row % tile->rows) * lanes + row / tile->rows;
}

static void load(const struct pass *pass, struct box area, const struct tile tile)
{
	const struct board from = *pass->from;
	const int lanes = pass->kernel->lanes;
	const int64_t words = howmany(area.right - area.left, 64);
	const bool wraps = area.left < 0 || area.right > from.width;
	uint64_t *vector = first_word(&tile, lanes, 0);

	for (int64_t first = area.top; first < area.top + tile.rows; first++, vector += lanes) {
		uint64_t *lane = vector;

		for (int64_t y = first; y < area.bottom; y += tile.rows, lane++) {
			const uint8_t *const row = board_row(&from, wrap(y, from.height));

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

/* Stores the masked cells.  The bytes from `limit` on may be another thread's. */
static void store_cells(uint8_t *bytes, uint64_t cells, uint64_t mask, const uint8_t *limit)
{
	if (bytes + 8 <= limit) {
		bits_store(bytes, (bits_load(bytes) & ~mask) | (cells & mask));
		return;
	}
	for (cells &= mask; mask != 0; cells <<= 8, mask <<= 8)
		*bytes++ = (uint8_t)(cells >> 56);
}

/* Stores word `k` of the box's rows from top to bottom, and returns the box of what changed. */
static struct box store_word(const struct pass *pass, struct box area, struct box box,
                             const struct tile tile, int64_t k)
{
	const int lanes = pass->kernel->lanes;
	const int64_t x = MAX(box.left, area.left + 64 * k);
	const int64_t skipped = x - (area.left + 64 * k);
	const uint64_t mask = bits_first(MIN(box.right - x, 64 - skipped));
	const size_t stride = pass->from->stride;
	const uint8_t *const limit = board_row(pass->to, box.bottom);
	const uint8_t *old = board_row(pass->from, box.top) + x / 8;
	uint8_t *new = board_row(pass->to, box.top) + x / 8;
	uint64_t changed = 0;
	int64_t top = INT64_MAX;
	int64_t bottom = 0;

	for (int64_t y = box.top; y < box.bottom;) {
		const int row = (int)(y - area.top);
		const int64_t lane_end = MIN(box.bottom, y + tile.rows - row % tile.rows);
		const uint64_t *word = first_word(&tile, lanes, row) - k * tile.pitch;

		for (; y < lane_end; y++, word += lanes, old += stride, new += stride) {
			const uint64_t cells = *word << skipped;
			const uint64_t difference = (bits_load(old) ^ cells) & mask;

			store_cells(new, cells, mask, limit);
			changed |= difference;
			top = MIN(top, difference != 0 ? y : INT64_MAX);
			bottom = difference != 0 ? y + 1 : bottom;
		}
	}
	if (changed == 0)
		return (struct box){0};
	return (struct box){x + __builtin_clzll(changed), top, x + 64 - __builtin_ctzll(changed),
	                    bottom};
}

static void store(const struct pass *pass, struct box area, struct box box, const struct tile tile,
                  struct changes *changes)
{
	/* Rows a power of two apart share cache sets, so a wide box goes a few rows at a time. */
	const int64_t first = (box.left - area.left) / 64;
	const int count = (int)(howmany(box.right - area.left, 64) - first);
	const int64_t rows = count > 2 ? 16 : box.bottom - box.top;

	changes->count = count;
	memset(changes->boxes, 0, (size_t)count * sizeof changes->boxes[0]);
	for (int64_t y = box.top; y < box.bottom; y += rows) {
		const struct box slice = {box.left, y, box.right, MIN(y + rows, box.bottom)};

		for (int i = 0; i < count; i++)
			changes->boxes[i] = box_union(
			    changes->boxes[i], store_word(pass, area, slice, tile, first + i));
	}
}

void tile_step(const struct pass *pass, struct box box, uint64_t *workspace,
               struct changes *changes)
{
	const struct box area = with_halo(pass, box);
	const int width = (int)(area.right - area.left);
	const int height = (int)(area.bottom - area.top);
	const int lanes = pass->kernel->lanes;
	struct tile tile = {.words = words_for(width), .rows = 2 * howmany(height, 2 * lanes)};

	/* Where the tile is larger than the area, a dead edge keeps out whatever lies beyond. */
	tile.dead_cell = area.right == pass->from->width ? 64 * tile.words - 1 - width : -1;
	tile.dead_row =
	    area.bottom == pass->from->height && height < tile.rows * lanes ? height : -1;
	tile.pitch = pitch_for((int64_t)tile.rows * lanes);
	tile.cells = workspace + 2 * tile.pitch;
	load(pass, area, tile);
	pass->kernel->step(&tile, pass->rule, pass->generations);
	store(pass, area, box, tile, changes);
}
