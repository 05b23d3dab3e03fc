#include "life/board/soup.h"

#include "random/splitmix.h"

#include <math.h>
#include <sys/param.h>

/* The chance is rounded to this many binary places. */
enum { chance_bits = 32 };

/*
 * From the chance's last binary place to its first, a 1 takes the chance so far half way to
 * certain and a 0 halves it.  One half thus takes one number for 64 cells, and the first 64 cells
 * are a bijection of the seed.
 */
static uint64_t draw_cells(uint64_t *state, uint64_t chance)
{
	uint64_t cells = 0;

	if (chance >> chance_bits != 0)
		return UINT64_MAX;
	for (int place = __builtin_ctzll(chance); place < chance_bits; place++) {
		const uint64_t coins = splitmix_next(state);

		cells = (chance >> place & 1) != 0 ? cells | coins : cells & coins;
	}
	return cells;
}

void soup_fill(struct board *board, uint64_t seed, double percent)
{
	const uint64_t chance = (uint64_t)llround(ldexp(percent / 100, chance_bits));
	uint64_t state = seed;
	uint64_t cells = 0;
	int64_t unused = 0;

	/* Cells are dealt in reading order, so a row continues the number of the row above. */
	for (int64_t y = 0; y < board->height && chance != 0; y++) {
		for (int64_t x = 0, count; x < board->width; x += count, unused -= count) {
			if (unused == 0) {
				cells = draw_cells(&state, chance);
				unused = 64;
			}
			count = MIN(unused, board->width - x);
			bits_add(board_row(board, y), x,
			         cells << (64 - unused) & bits_first(count));
		}
	}
}
