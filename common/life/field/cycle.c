/* Finds cycles by Brent's method (1980), comparing whole boards, and jumps over them. */
#include "life/field/passes.h"

#include <string.h>
#include <sys/param.h>

/* Steps before the first copy is given up: whole passes of any length. */
static const uint64_t first_patience = 720;

/* A shorter run could not save what keeping a copy costs. */
static const uint64_t least_steps = 8 * first_patience;

/*
 * Boards are compared only between passes, so one copy may be met again only after many rounds of
 * the cycle.  A board up to this size gets a copy for each step of a pass, and is met in one.
 */
static const size_t small_board_bytes = (size_t)256 << 10;

struct copy {
	struct board board;
	size_t difference; /* where the last comparison found one: most often it is still there */
};

/* Takes a step after each copy. */
static bool make_copies(struct engine *engine, struct copy *copies, int count, uint64_t *steps)
{
	const struct board *const board = engine->board;
	struct error ignored;

	for (struct copy *copy = copies; copy < copies + count; copy++) {
		if (copy->board.bits == NULL &&
		    !board_create(&copy->board, board->width, board->height, &ignored))
			return false;
		memcpy(copy->board.bits, board->bits, board_bytes(board));
		*steps -= passes_run_one(engine, 1);
	}
	return true;
}

static bool is_same(struct copy *copy, const struct board *board)
{
	const size_t stretch = 256;
	const size_t bytes = board_bytes(board);

	for (size_t compared = 0; compared < bytes; compared += stretch) {
		const size_t at = copy->difference;

		if (memcmp(copy->board.bits + at, board->bits + at, MIN(stretch, bytes - at)) != 0)
			return false;
		copy->difference = at + stretch < bytes ? at + stretch : 0;
	}
	return true;
}

/* Steps until a cycle is known, and returns the steps left.  Without memory it does not look. */
static uint64_t search(struct engine *engine, uint64_t steps)
{
	const int count = board_bytes(engine->board) <= small_board_bytes ? passes_sparse : 1;
	uint64_t *const cycle = &engine->report.cycle;
	struct copy copies[passes_sparse] = {0};

	for (uint64_t patience = first_patience; steps >= first_patience && *cycle == 0;
	     patience *= 2) {
		const uint64_t start = steps;

		if (!make_copies(engine, copies, count, &steps))
			break;
		while (start - steps < patience && steps > 0 && *cycle == 0) {
			steps -= passes_run_one(engine, steps);
			for (int i = count - 1; i >= 0 && *cycle == 0; i--)
				if (is_same(&copies[i], engine->board))
					*cycle = start - steps - (uint64_t)i;
		}
	}
	for (int i = 0; i < count; i++)
		board_free(&copies[i].board);
	return steps;
}

void engine_advance(struct engine *engine, uint64_t steps)
{
	if (steps >= least_steps)
		steps = search(engine, steps);
	for (;;) {
		if (engine->report.cycle != 0)
			steps %= engine->report.cycle;
		if (steps == 0)
			return;
		steps -= passes_run_one(engine, steps);
	}
}
