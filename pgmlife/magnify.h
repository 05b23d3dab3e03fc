/* Makes each cell a square of pixels. */
#ifndef PGMLIFE_MAGNIFY_H
#define PGMLIFE_MAGNIFY_H

#include "plane/plane.h"

/* Draws the board over one that is a whole number of times as wide and as high. */
void magnify(const struct board *board, struct board *large);

/* Adds a plane's cells to an empty one, with their coordinates multiplied by the factor. */
bool magnify_plane(struct plane *plane, int64_t factor, struct plane *large, struct error *error);

#endif
