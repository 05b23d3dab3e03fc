/* A pattern that is being stepped: on a field, which is a board with edges, or on the plane. */
#ifndef RUN_WORLD_H
#define RUN_WORLD_H

#include "life/command/options.h"
#include "life/field/engine.h"

/* Start with the pattern and the engine's progress hook, and the rest 0. */
struct world {
	struct pattern pattern;
	struct box window; /* what a picture shows: all of a field, or where one would have been */
	struct engine_settings settings;
	struct engine *engine; /* of a field */
	struct engine_report report;

	/* The mark is an earlier state, to compare with and go back to.  A plane keeps its own. */
	struct board mark;
	struct box mark_bounds;
	uint64_t mark_population; /* of a plane */
};

/* Chooses the rule, and between a field and the plane.  A failure exits. */
void world_start(struct world *world, const struct run_options *options);

void world_free(struct world *world);

/* After a failure the world may only be freed. */
bool world_advance(struct world *world, uint64_t steps, struct error *error);

/* Whether a cell of the box lives.  It must be a square that plane_has_life takes. */
bool world_has_life(const struct world *world, struct box box);

#endif
