/* A bounded field or the infinite plane, behind one interface. */
#ifndef RUN_WORLD_H
#define RUN_WORLD_H

#include "format/pattern.h"

/* Start with the settings, and the rest 0.  After a failure it may only be freed. */
struct world {
	struct engine_settings settings;
	struct plane *plane; /* NULL on a field */
	struct board board;  /* the field; on the plane, the last picture */
	struct box window;   /* what a picture shows: all of a field, from 0, 0 */
	struct engine *engine;
	struct engine_report report;
};

/* Takes the pattern's cells for a field that fills the frame, or for a plane with that window. */
bool world_start(struct world *world, struct pattern *pattern, struct box frame, bool unbounded,
                 struct error *error);

void world_free(struct world *world);

bool world_advance(struct world *world, uint64_t steps, struct error *error);

/* UINT64_MAX stands for that many or more. */
uint64_t world_population(const struct world *world);

/* The smallest box around the live cells; all 0 without any. */
struct box world_bounds(const struct world *world);

/* Whether a cell of the box lives. */
bool world_has_life(const struct world *world, struct box box);

/* Brings world->board up to date with the cells in the window. */
bool world_picture(struct world *world, struct error *error);

#endif
