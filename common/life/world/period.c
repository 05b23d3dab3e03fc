#include "life/world/period.h"

#include "random/splitmix.h"

/* The steps in a giant step; see may_repeat. */
enum { stride = 32 };

static bool set_mark(struct world *world, struct error *error)
{
	const struct pattern *const pattern = &world->pattern;
	const struct board *const board = &pattern->board;

	world->mark_bounds = pattern_bounds(pattern);
	if (pattern->open) {
		world->mark_population = pattern_population(pattern);
		plane_mark(pattern->plane, 0);
		return true;
	}
	return board_copy(&world->mark, board, error);
}

static void rewind_to_mark(struct world *world)
{
	if (world->pattern.open) {
		plane_swap(world->pattern.plane, 0);
		plane_mark(world->pattern.plane, 0);
	} else {
		/* The engine's knowledge is of other cells, so the next step starts a new one. */
		engine_free(world->engine);
		world->engine = NULL;
		memcpy(world->pattern.board.bits, world->mark.bits, board_bytes(&world->mark));
	}
}

struct comparison {
	struct plane *plane;
	const struct period *move;
	bool holds;
};

/* Looks for each of the present cells in the mark, where it would have come from. */
static bool compare_cells(void *context, int64_t x, int64_t y, uint64_t cells)
{
	struct comparison *const comparison = context;

	x -= comparison->move->x;
	y -= comparison->move->y;
	plane_swap(comparison->plane, 0);
	for (; cells != 0 && comparison->holds; cells <<= 1, x++)
		comparison->holds = cells >> 63 == 0 || plane_has_life(comparison->plane, x, y, 1);
	plane_swap(comparison->plane, 0);
	return comparison->holds;
}

/* Cells that have not moved make the very same tree, however many they are. */
static bool plane_matches(struct plane *plane, const struct period *move)
{
	const plane_node root = plane_tree(plane).root;
	struct comparison comparison = {plane, move, true};

	if (move->x == 0 && move->y == 0) {
		plane_swap(plane, 0);
		comparison.holds = plane_tree(plane).root == root;
		plane_swap(plane, 0);
	} else {
		plane_scan(plane, plane_bounds(plane), compare_cells, &comparison);
	}
	return comparison.holds;
}

/* Whether the cells are those of the mark; `move` tells where they have gone. */
static bool matches(const struct world *world, struct period *move)
{
	const struct box then = world->mark_bounds;
	const struct box now = pattern_bounds(&world->pattern);

	if (box_width(now) != box_width(then) || box_height(now) != box_height(then))
		return false;
	move->x = now.left - then.left;
	move->y = now.top - then.top;
	if (world->pattern.open)
		return pattern_population(&world->pattern) == world->mark_population &&
		       plane_matches(world->pattern.plane, move);
	for (int64_t y = then.top; y < then.bottom; y++)
		for (int64_t x = then.left; x < then.right; x += 64)
			if (board_word(&world->mark, x, y, then.right) !=
			    board_word(&world->pattern.board, x + move->x, y + move->y, now.right))
				return false;
	return true;
}

/* A number that is the same for the same cells, wherever they lie. */
static uint64_t fingerprint(const struct world *world)
{
	const struct box live = pattern_bounds(&world->pattern);
	uint64_t sum = splitmix_scramble(splitmix_scramble((uint64_t)box_width(live)) +
	                                 (uint64_t)box_height(live));

	if (world->pattern.open)
		return sum + pattern_population(&world->pattern);
	for (int64_t y = live.top; y < live.bottom; y++)
		for (int64_t x = live.left; x < live.right; x += 64)
			sum = splitmix_scramble(
			    sum + board_word(&world->pattern.board, x, y, live.right));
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
		done = steps;

		const struct box around = box_grown(pattern_bounds(&world->pattern), 1);

		/* A spaceship that has met the edge of a field would show a false step. */
		may_fly &= world->pattern.open || box_holds(world->window, around);
		if (!matches(world, &found))
			continue;

		const bool stands = found.x == 0 && found.y == 0;

		if (stands || (may_fly && period->steps == 0))
			*period = found;
		/* On a field, what has moved may yet come back. */
		if (stands || world->pattern.open)
			break;
	}
	return true;
}

bool period_find(struct world *world, uint64_t most, struct period *period, struct error *error)
{
	const uint64_t cycle = world->report.cycle;
	bool may = true;

	*period = (struct period){0};
	if (!set_mark(world, error) || (cycle == 0 && !may_repeat(world, most, &may, error)))
		return false;
	rewind_to_mark(world);
	if (may && !try_steps(world, most, cycle, period, error))
		return false;
	rewind_to_mark(world);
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
	watch->has_repeated = frame > 0 && matches(world, &move) &&
	                      (world->pattern.open || (move.x == 0 && move.y == 0));
	if (watch->has_repeated)
		return period_find(world, most, &watch->period, error);
	return (frame & (frame - 1)) != 0 || set_mark(world, error);
}
