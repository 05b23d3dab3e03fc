/*
 * A number that is measured as a world runs, and follows a law: from one period to the next it
 * changes as a polynomial does, which may be another for each phase of the period.
 */
#ifndef WORLD_SERIES_H
#define WORLD_SERIES_H

#include "life/world/world.h"

/* The longest period that is looked for, and the highest degree of a polynomial. */
enum { series_most_period = 1000, series_most_degree = 2 };

/*
 * The most work of a search on the plane, in updates of cells: a few seconds' worth.  Counting it,
 * and not the time, keeps results repeatable.
 */
#define SERIES_MOST_WORK 0x1p31

/* Set the first four.  All sums are modulo 2^64. */
struct series {
	uint64_t (*measure)(const struct world *world);
	uint64_t stride; /* generations between samples */
	int degree;
	bool visits_cells; /* so a measurement takes longer for more cells */

	uint64_t period; /* in strides; 0 if no law was found */

	/* The rest is private. */
	uint64_t first_generation;
	uint64_t count;
	uint64_t samples[(series_most_degree + 2) * series_most_period];
};

/*
 * Finds the shortest period of a law that holds from the present on.  On the plane it gives up
 * at SERIES_MOST_WORK.  The cells stay as they are, and become the scratch mark.
 */
bool series_find(struct series *series, struct world *world, struct error *error);

/* What the law gives for a generation that is whole strides after the search, or before it. */
uint64_t series_predict(const struct series *series, uint64_t generation);

#endif
