/* Steps the plane on a field whose edges the live cells cannot reach, which is quicker in chaos. */
#ifndef PLANE_DETOUR_H
#define PLANE_DETOUR_H

#include "life/board/box.h"
#include "life/plane/stepper.h"

/* The cells that such a field updates in a generation, for live cells with these bounds. */
double detour_cells(const struct plane *plane, struct box live);

/* Whether that field is one that costs little to set up. */
bool detour_is_small(const struct plane *plane, struct box live);

/*
 * Steps until about so many cells have been updated, and makes a new tree of the result.  It may
 * end sooner, and does nothing if the field would not fit in the plane's memory.
 */
bool detour_take(struct stepper *stepper, struct box live, double updates, struct error *error);

#endif
