/* Steps the plane. */
#ifndef PLANE_STEP_H
#define PLANE_STEP_H

#include "life/field/settings.h"
#include "life/plane/plane.h"

/*
 * Takes the steps, and adds to the report.  If the progress hook stops it, `*steps` has those that
 * were not taken, and else 0.  The rule has no B0.  A change of rule forgets all that was learnt.
 */
bool plane_advance(struct plane *plane, const struct engine_settings *settings, uint64_t *steps,
                   struct engine_report *report, struct error *error);

#endif
