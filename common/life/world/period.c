#include "life/world/period.h"

#include "random/splitmix.h"

/* The steps in a giant step; see may_repeat. */
enum { stride = 32 };

/* A number that is the same for the same cells, wherever they lie. */
static uint64_t fingerprint(const struct world *world)
{
	const struct box live = world_bounds(world);
	uint64_t sum = splitmix_scramble(splitmix_scramble((uint64_t)box_width(live)) +
	                                 (uint64_t)box_height(live));

	if (world->plane != NULL)
		return sum + world_population(world);
	for (int64_t y = live.top; y < live.bottom; y++)
		for (int64_t x = live.left; x < live.right; x += 64)
			sum = splitmix_scramble(sum + board_word(&world->board, x, y, live.right));
	return sum;
}

/*
 * Single steps are slow in a large world.  Baby steps and giant steps (Shanks, 1971) show with few
 * of them that nothing repeats, which is the usual answer: between one of the first 32 states and
 * one of every 32nd after them lies any number of steps.
 */
static bool may_repeat(struct world *world, uint64_t most, bool *may, struct error *error)
{
	uint64_t early[stride] = {0};

	*may = false;
	for (uint64_t i = 0; i < stride + most / stride + 1 && !*may; i++) {
		if (i > 0 && !world_advance(world, i < stride ? 1 : stride, error))
			return false;
		if (world->was_stopped)
			break;

		const uint64_t latest = fingerprint(world);

		for (uint64_t k = 0; k < MIN(i, stride); k++)
			*may |= early[k] == latest;
		if (i < stride)
			early[i] = latest;
	}
	return true;
}

/* Tries each number of steps up to `most`, or with a known cycle, each that divides it. */
static bool try_steps(struct world *world, uint64_t most, uint64_t cycle, struct period *period,
                      struct error *error)
{
	bool may_fly = true;

	for (uint64_t steps = 1, done = 0; steps <= (cycle != 0 ? cycle : most); steps++) {
		struct period found = {.steps = steps};

		if (cycle % steps != 0)
			continue;
		if (!world_advance(world, steps - done, error))
			return false;
		if (world->was_stopped)
			break;
		done = steps;

		const struct box around = box_grown(world_bounds(world), 1);

		/* A spaceship that has met the edge of a field would show a false step. */
		may_fly &= world->plane != NULL || box_holds(world_extent(world), around);
		if (!world_matches(world, WORLD_SCRATCH, &found.x, &found.y))
			continue;

		const bool stands = found.x == 0 && found.y == 0;

		if (stands || (may_fly && period->steps == 0))
			*period = found;
		/* On a field, what has moved may yet come back. */
		if (stands || world->plane != NULL)
			break;
	}
	return true;
}

bool period_find(struct world *world, uint64_t most, struct period *period, struct error *error)
{
	const uint64_t cycle = world->report.cycle;
	bool may = true;

	*period = (struct period){0};
	world->was_stopped = false;
	if (!world_mark(world, WORLD_SCRATCH, error) ||
	    (cycle == 0 && !may_repeat(world, most, &may, error)))
		return false;
	world_rewind(world, WORLD_SCRATCH);
	if (may && !try_steps(world, most, cycle, period, error))
		return false;
	world_rewind(world, WORLD_SCRATCH);
	return true;
}

/* As in Brent's method (1980), the mark is renewed at each power of two. */
bool period_watch(struct period_watch *watch, struct world *world, uint64_t most,
                  struct error *error)
{
	const uint64_t frame = watch->frames++;
	struct period move;

	if (watch->has_repeated)
		return true;
	/* On a field, a spaceship's flight will end. */
	watch->has_repeated = frame > 0 && world_matches(world, WORLD_SCRATCH, &move.x, &move.y) &&
	                      (world->plane != NULL || (move.x == 0 && move.y == 0));
	if (!watch->has_repeated)
		return (frame & (frame - 1)) != 0 || world_mark(world, WORLD_SCRATCH, error);
	if (!period_find(world, most, &watch->period, error))
		return false;
	if (world->was_stopped)
		*watch = (struct period_watch){0};
	return true;
}
