/*
 * Steps a small board that stands for a piece of the plane, for as long as life keeps off its
 * edges. The board stays in one tile all that time, with no halo.
 */
#ifndef FIELD_PEN_H
#define FIELD_PEN_H

#include "life/board/board.h"
#include "life/field/kernel.h"

/* A larger board gains more from the engine, which skips what has settled. */
enum { pen_most_cells = 1 << 18 };

/* A box with some room around the live cells, for pen_advance.  Empty if they are too far apart. */
struct box pen_around(struct box live, const struct logic *logic);

/*
 * Steps a board of such a size by at most `*steps`, and subtracts those that it took: at least
 * one, if its cells lie as pen_around put them.  The rule has no B0.  Fails without memory.
 */
bool pen_advance(struct board *board, const struct kernel *kernel, const struct logic *logic,
                 uint64_t *steps, struct error *error);

#endif
