/* Finds cycles by Brent's method (1980), comparing whole boards, and jumps over them. */
#include "engine/passes.h"

#include <string.h>
#include <sys/param.h>

/* Steps between comparisons: whole passes of any length, and a multiple of common periods. */
static const uint64_t stride = 720;

/* A shorter run could not save what keeping a copy costs. */
static const uint64_t least_strides = 8;

static bool make_copy(struct board *copy, const struct board *board)
{
	struct error ignored;

	if (copy->bits == NULL && !board_create(copy, board->width, board->height, &ignored))
		return false;
	memcpy(copy->bits, board->bits, board_bytes(board));
	return true;
}

static bool is_same(const struct board *copy, const struct board *board)
{
	return memcmp(copy->bits, board->bits, board_bytes(board)) == 0;
}

/* Steps until a cycle is known, and returns the steps left.  Without memory it does not look. */
static uint64_t search(struct engine *engine, uint64_t steps)
{
	struct board copy = {0};
	uint64_t since_copy = 0;
	uint64_t patience = stride;

	while (steps >= stride && engine->report.cycle == 0) {
		if (since_copy == 0 && !make_copy(&copy, engine->board))
			break;
		steps -= stride;
		passes_run(engine, stride, steps);
		since_copy += stride;
		if (is_same(&copy, engine->board)) {
			engine->report.cycle = since_copy;
		} else if (since_copy == patience) {
			since_copy = 0;
			patience *= 2;
		}
	}
	board_free(&copy);
	return steps;
}

void engine_advance(struct engine *engine, uint64_t steps)
{
	if (steps >= least_strides * stride)
		steps = search(engine, steps);
	passes_run(engine, engine->report.cycle != 0 ? steps % engine->report.cycle : steps, 0);
}

uint64_t engine_period(struct engine *engine, uint64_t multiple)
{
	const struct engine_report report = engine->report;
	struct board copy = {0};
	uint64_t period = 0;

	if (!make_copy(&copy, engine->board))
		return 0;
	for (uint64_t divisor = 1, done = 0; divisor <= multiple && period == 0; divisor++) {
		if (multiple % divisor != 0)
			continue;
		passes_run(engine, divisor - done, multiple - divisor);
		done = divisor;
		period = is_same(&copy, engine->board) ? divisor : 0;
	}
	if (period == 0)
		passes_restore(engine, &copy);
	engine->report = report;
	board_free(&copy);
	return period;
}
