/* Writes the body of an RLE pattern, from live cells that come in reading order. */
#ifndef FORMAT_RUNS_H
#define FORMAT_RUNS_H

#include "plane/plane.h"

#include <stdio.h>

void runs_put_board(FILE *stream, const struct board *board);

/* The box holds all the live cells. */
void runs_put_plane(FILE *stream, const struct plane *plane, struct box box);

#endif
