/* Finds a board's cycle by Brent's method (1980), comparing whole boards. */
#ifndef FIELD_CYCLE_H
#define FIELD_CYCLE_H

#include "life/field/passes.h"

/*
 * Steps until the engine's report has a cycle, and returns the steps that are left.  It does not
 * look in a short run, or without memory for its copies, which it frees.
 */
uint64_t cycle_search(struct engine *engine, uint64_t steps);

#endif
