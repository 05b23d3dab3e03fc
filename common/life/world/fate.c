#include "life/world/fate.h"

#include "life/plane/tree.h"
#include "life/world/series.h"
#include "random/splitmix.h"

static bool add_hash(void *context, int64_t x, int64_t y, uint64_t cells)
{
	uint64_t *const sum = context;

	*sum += splitmix_scramble(splitmix_scramble((uint64_t)y << 34 ^ (uint64_t)x) + cells);
	return true;
}

/* A number that tells the boards of a field apart. */
static uint64_t measure_hash(const struct world *world)
{
	uint64_t sum = 0;

	world_scan(world, add_hash, &sum);
	return sum;
}

static bool add_moments(void *context, int64_t left, int64_t top, uint64_t cells)
{
	const uint64_t y = (uint64_t)top;
	uint64_t *const sum = context;

	for (; cells != 0; cells &= cells - 1) {
		const uint64_t x = (uint64_t)left + 63 - (uint64_t)__builtin_ctzll(cells);

		*sum +=
		    (splitmix_scramble(1) * x + splitmix_scramble(2) * y + splitmix_scramble(3)) *
		        x +
		    (splitmix_scramble(4) * y + splitmix_scramble(5)) * y + splitmix_scramble(6);
	}
	return true;
}

/*
 * The sum of an arbitrary quadratic of the live cells' places.  While each object repeats or flies
 * straight, that is a quadratic of the time as well, so the objects need not be told apart.  Unlike
 * the population, it also sees a glider that is only turned aside.
 */
static uint64_t measure_moments(const struct world *world)
{
	uint64_t sum = 0;

	world_scan(world, add_moments, &sum);
	return sum;
}

static bool obeys(const struct series *law, const struct world *world)
{
	return law->measure(world) == series_predict(law, world->generation);
}

/* Runs the world again in growing strides, and then halves the one in which the law began. */
static bool find_onset(const struct series *law, struct world *world, uint64_t *onset,
                       struct error *error)
{
	uint64_t lawful = world->generation;

	world_rewind(world, WORLD_START);
	if (obeys(law, world))
		return true;
	for (uint64_t stride = 1; lawful - world->generation > 1;) {
		while (stride >= lawful - world->generation)
			stride /= 2;
		if (!world_mark(world, WORLD_SCRATCH, error) ||
		    !world_advance(world, stride, error))
			return false;
		if (obeys(law, world)) {
			lawful = world->generation;
			world_rewind(world, WORLD_SCRATCH);
		} else {
			stride *= 2;
		}
	}
	*onset = lawful;
	return true;
}

static bool find_settling(struct world *world, struct fate *fate, struct error *error)
{
	const bool is_plane = world->plane != NULL;
	struct series law = {.measure = is_plane ? measure_moments : measure_hash,
	                     .stride = 1,
	                     .degree = is_plane ? 2 : 0,
	                     .visits_cells = is_plane};

	/* A count that has wrapped cannot name the generation. */
	if (world->generation <= world->marks[WORLD_START].generation)
		return true;
	return series_find(&law, world, error) &&
	       (law.period == 0 || find_onset(&law, world, &fate->settled, error));
}

/* Whether each live cell of one node lives in the other, of the same level. */
static bool is_within(const struct plane *plane, plane_node part, plane_node whole, int level)
{
	if (part == 0 || part == whole || whole == 0)
		return part == 0 || part == whole;
	for (int y = 0; level == plane_leaf_level && y < plane_leaf_side; y++)
		if ((plane_rows(plane, part)[y] & ~plane_rows(plane, whole)[y]) != 0)
			return false;
	for (int i = 0; level > plane_leaf_level && i < 4; i++)
		if (!is_within(plane, plane_quarters(plane, part)[i],
		               plane_quarters(plane, whole)[i], level - 1))
			return false;
	return true;
}

/* Whether all cells of the scratch mark live now. */
static bool has_only_gained(struct plane *plane)
{
	plane_swap(plane, WORLD_SCRATCH);

	const struct plane_tree then = plane_tree(plane);

	plane_swap(plane, WORLD_SCRATCH);

	const struct plane_tree now = plane_tree(plane);

	for (int i = 0; i < 4 && then.level <= now.level; i++) {
		plane_node inner = plane_quarters(plane, now.root)[i];

		for (int level = now.level; level > then.level; level--)
			inner = plane_quarters(plane, inner)[3 - i];
		if (!is_within(plane, plane_quarters(plane, then.root)[i], inner, then.level - 1))
			return false;
	}
	return then.level <= now.level;
}

/*
 * After its period a gun has all the cells that it had, and a shot more.  Its population may repeat
 * sooner, if it is symmetrical, or much later, if the shots change as they fly.
 */
static bool find_gun(struct world *world, uint64_t *period, struct error *error)
{
	const double work_limit = world->report.updates + SERIES_MOST_WORK;
	bool has_gained = false;

	if (!world_mark(world, WORLD_SCRATCH, error))
		return false;
	for (*period = 0;
	     !has_gained && *period < series_most_period && world->report.updates < work_limit;
	     ++*period) {
		if (!world_advance(world, 1, error))
			return false;
		has_gained = has_only_gained(world->plane);
	}
	/* Under some rules no cell ever dies. */
	*period = has_gained && *period > 1 ? *period : 0;
	world_rewind(world, WORLD_SCRATCH);
	return true;
}

/* A puffer moves on, and is given the period of its population. */
static bool find_growth(struct series *population, struct world *world, struct fate *fate,
                        struct error *error)
{
	uint64_t gun_period;

	if (!find_gun(world, &gun_period, error))
		return false;
	if (gun_period != 0 && population->period == 0) {
		population->stride = gun_period;
		if (!series_find(population, world, error))
			return false;
	}
	if (population->period != 0) {
		fate->growth_steps = gun_period != 0 ? gun_period : population->period;
		fate->growth = series_predict(population, world->generation + fate->growth_steps) -
		               world_population(world);
	}
	return true;
}

bool fate_find(struct world *world, struct fate *fate, struct error *error)
{
	struct series population = {.measure = world_population, .stride = 1, .degree = 1};
	const struct period *const period = &fate->period;

	*fate = (struct fate){0};
	if (!period_find(world, series_most_period, &fate->period, error))
		return false;
	/* On a field, a spaceship's flight will end. */
	if (world->plane == NULL)
		return period->steps == 0 || period->steps > series_most_period || period->x != 0 ||
		       period->y != 0 || find_settling(world, fate, error);
	if (period->steps != 0)
		return find_settling(world, fate, error);
	if (world_population(world) == UINT64_MAX)
		return true;
	if (!series_find(&population, world, error))
		return false;
	if (population.period != 0 &&
	    series_predict(&population, world->generation + population.period) ==
	        world_population(world))
		return find_settling(world, fate, error);
	return find_growth(&population, world, fate, error);
}
