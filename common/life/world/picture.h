/* Pictures of a part of a world, magnified or shrunk. */
#ifndef WORLD_PICTURE_H
#define WORLD_PICTURE_H

#include "life/world/world.h"

/* A larger picture of the plane is too large to look at, and more likely a mistake. */
#define PICTURE_MOST_PIXELS (INT64_C(1) << 28)

/* At least one of the two is 1. */
struct scale {
	int64_t pixels; /* on the side of a cell */
	int64_t cells;  /* on the side of a pixel, which is black if any of them is alive */
};

static inline bool picture_is_scaled(struct scale scale)
{
	return scale.pixels != 1 || scale.cells != 1;
}

/* The pixels that show a window, from 0, 0 on.  A side stops at INT64_MAX. */
struct box picture_size(struct box window, struct scale scale);

/*
 * The window must hold all live cells, and of a field be all of it.  A picture of over
 * PICTURE_MOST_PIXELS must fit in a field's memory.  Release with board_free.
 */
bool picture_take(const struct world *world, struct box window, struct scale scale,
                  struct board *picture, struct error *error);

#endif
