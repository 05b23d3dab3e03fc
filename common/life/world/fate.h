/* What has become of a pattern: it repeats, it has settled, or it grows steadily. */
#ifndef WORLD_FATE_H
#define WORLD_FATE_H

#include "life/world/period.h"

struct fate {
	struct period period; /* of all the cells together */

	/* A gun or a puffer gains so many cells in so many steps.  Both are 0 for anything else. */
	uint64_t growth;
	uint64_t growth_steps;

	/*
	 * The first generation from which there are only still lifes, oscillators and spaceships
	 * that never meet.  It is 0 if that is not in the run, or was so from its start.
	 */
	uint64_t settled;
};

/* The start of the run must be marked.  The world is left at some other generation. */
bool fate_find(struct world *world, struct fate *fate, struct error *error);

#endif
