/* Writes the body of an RLE pattern. */
#ifndef FORMAT_RUNS_H
#define FORMAT_RUNS_H

#include "life/world/world.h"

#include <stdio.h>

/* Counts from that cell, which no live one lies above or left of.  It stops at a failed write. */
void runs_put(FILE *stream, const struct world *world, int64_t left, int64_t top);

#endif
