/* Finds after how many steps a world's cells come back, in place or moved. */
#ifndef WORLD_PERIOD_H
#define WORLD_PERIOD_H

#include "life/world/world.h"

struct period {
	uint64_t steps; /* 0 if none was found */
	int64_t x;      /* how far the cells have moved in them, if they are a spaceship */
	int64_t y;
};

/*
 * Finds any period up to `most`, and a longer one if the engine has met a field's cycle.  A period
 * in place is preferred, as of a glider round a torus.  It gives up if a step is stopped.  The
 * cells stay as they are, and become the scratch mark.
 */
bool period_find(struct world *world, uint64_t most, struct period *period, struct error *error);

/* Notices a repeat among the frames of a film, by the scratch mark.  Start with {0}. */
struct period_watch {
	struct period period;
	uint64_t frames;
	bool has_repeated;
};

/* Looks at the next frame, which may be any number of steps after the last. */
bool period_watch(struct period_watch *watch, struct world *world, uint64_t most,
                  struct error *error);

#endif
