/* A small picture of a large part of the plane, in a time that goes by its pixels. */
#ifndef PLANE_SHRINK_H
#define PLANE_SHRINK_H

#include "life/board/board.h"
#include "life/plane/plane.h"

/*
 * Cuts a window that holds all live cells into squares of `side` cells, at least a leaf's, from its
 * top left corner.  Sets the cell of the caller's board for each square that has life.
 */
bool shrink_plane(const struct plane *plane, struct box window, int64_t side, struct board *picture,
                  struct error *error);

#endif
