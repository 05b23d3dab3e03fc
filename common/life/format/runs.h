/* Writes the body of an RLE pattern, from live cells that come in reading order. */
#ifndef FORMAT_RUNS_H
#define FORMAT_RUNS_H

#include "life/format/pattern.h"

#include <stdio.h>

/* The box holds all the live cells.  That of a board is the whole board. */
void runs_put(FILE *stream, const struct pattern *pattern, struct box box);

#endif
