#include "life/world/series.h"

/* A law is tried on the far future once it has held for so many samples in a row. */
static const uint64_t least_proof = 32;

/*
 * A spaceship may be on course for something far away.  In this many generations for each cell of
 * the pattern's side it has arrived, unless it closes in very slowly.
 */
static const uint64_t horizon_per_cell = 256;

/* Visiting a live cell costs about so many updates of cells. */
static const double work_of_visit = 4;

struct search {
	struct series *series;
	struct world *world;
	double work_limit; /* for the world's count of updates */
};

static bool has_time(const struct search *search)
{
	return search->world->plane == NULL || search->world->report.updates < search->work_limit;
}

static uint64_t measure(struct search *search)
{
	if (search->series->visits_cells)
		search->work_limit -= work_of_visit * (double)world_population(search->world);
	return has_time(search) ? search->series->measure(search->world) : 0;
}

/* The difference of that order, among the samples that lie a period apart from `first` on. */
static uint64_t difference(const struct series *series, uint64_t first, int order)
{
	if (order == 0)
		return series->samples[first];
	return difference(series, first + series->period, order - 1) -
	       difference(series, first, order - 1);
}

/* Newton's formula. */
uint64_t series_predict(const struct series *series, uint64_t generation)
{
	const int64_t period = (int64_t)series->period;
	const int64_t offset =
	    (int64_t)(generation - series->first_generation) / (int64_t)series->stride;
	const uint64_t phase = (uint64_t)((offset % period + period) % period);
	const int64_t rounds = offset / period - (offset % period < 0);
	const uint64_t weights[series_most_degree + 1] = {
	    1, (uint64_t)rounds,
	    rounds % 2 == 0 ? (uint64_t)(rounds / 2) * ((uint64_t)rounds - 1)
	                    : (uint64_t)((rounds - 1) / 2) * (uint64_t)rounds};
	uint64_t sum = 0;

	for (int order = 0; order <= MIN(series->degree, series_most_degree); order++)
		sum += weights[order] * difference(series, phase, order);
	return sum;
}

/* Raises the period to one that no sample contradicts.  Returns how many samples bear it out. */
static uint64_t fit_period(struct series *series, uint64_t proof)
{
	const int order = series->degree + 1;

	while (proof + (uint64_t)order * series->period < series->count) {
		if (difference(series, proof++, order) != 0) {
			series->period++;
			proof = 0;
		}
	}
	return proof;
}

/* Jumps ever further ahead, which is quick while the law holds, and comes back. */
static bool try_future(struct search *search, bool *holds, struct error *error)
{
	struct world *const world = search->world;
	const struct box live = world_bounds(world);
	const uint64_t side = (uint64_t)MAX(box_width(live), box_height(live));
	const uint64_t horizon = MIN(side, PLANE_REACH / 8 / horizon_per_cell) * horizon_per_cell;
	const uint64_t present = world->generation;

	*holds = true;
	for (uint64_t jump = search->series->stride; *holds && jump < horizon; jump *= 2) {
		if (!world_advance(world, jump, error))
			return false;
		*holds = measure(search) == series_predict(search->series, world->generation) &&
		         has_time(search);
	}
	world_rewind(world, WORLD_SCRATCH);
	/* cppcheck-suppress duplicateExpression ; it does not see that the rewind went back. */
	return world_advance(world, present - world->generation, error);
}

bool series_find(struct series *series, struct world *world, struct error *error)
{
	const uint64_t room = (uint64_t)(series->degree + 2) * series_most_period;
	struct search search = {series, world, world->report.updates + SERIES_MOST_WORK};
	uint64_t wanted_proof = least_proof;
	uint64_t proof = 0;
	bool holds = false;

	series->first_generation = world->generation;
	series->period = 1;
	if (!world_mark(world, WORLD_SCRATCH, error))
		return false;
	for (series->count = 0; !holds && series->count < room && has_time(&search) &&
	                        series->period <= series_most_period;) {
		if (series->count > 0 && !world_advance(world, series->stride, error))
			return false;
		series->samples[series->count++] = measure(&search);
		proof = fit_period(series, proof);
		if (proof < MAX(wanted_proof, series->period) || !has_time(&search))
			continue;
		/* Nothing comes from afar on a field.  A lull gets a longer look the next time. */
		holds = world->plane == NULL;
		wanted_proof = 2 * proof;
		if (!holds && !try_future(&search, &holds, error))
			return false;
	}
	series->period = holds ? series->period : 0;
	world_rewind(world, WORLD_SCRATCH);
	return true;
}
