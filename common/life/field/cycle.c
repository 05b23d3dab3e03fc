#include "life/field/cycle.h"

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
	struct error ignored;

	for (struct copy *copy = copies; copy < copies + count; copy++) {
		if (!board_copy(&copy->board, engine->board, &ignored))
			return false;
		*steps -= passes_run_one(engine, 1);
		if (engine->stopped)
			return false;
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

uint64_t cycle_search(struct engine *engine, uint64_t steps)
{
	const int count = board_bytes(engine->board) <= small_board_bytes ? passes_sparse : 1;
	uint64_t *const cycle = &engine->report.cycle;
	struct copy copies[passes_sparse] = {0};

	if (steps < least_steps)
		return steps;
	for (uint64_t patience = first_patience;
	     steps >= first_patience && *cycle == 0 && !engine->stopped; patience *= 2) {
		const uint64_t start = steps;

		if (!make_copies(engine, copies, count, &steps))
			break;
		while (start - steps < patience && steps > 0 && *cycle == 0) {
			steps -= passes_run_one(engine, steps);
			if (engine->stopped)
				break;
			for (int i = count - 1; i >= 0 && *cycle == 0; i--)
				if (is_same(&copies[i], engine->board))
					*cycle = start - steps - (uint64_t)i;
		}
	}
	for (int i = 0; i < count; i++)
		board_free(&copies[i].board);
	return steps;
}
