/* Steps one box of the board by several generations, in a tile that stays in the cache. */
#ifndef FIELD_TILE_H
#define FIELD_TILE_H

#include "life/board/board.h"
#include "life/field/kernel.h"

/* One pass over the board, which reads `from` and writes `to`. */
struct pass {
	const struct kernel *kernel;
	const struct logic *logic;
	bool torus;
	int generations;
	const struct board *from;
	struct board *to;
};

/* The cells that changed in a box, as boxes from left to right. */
struct changes {
	struct box boxes[tile_most_words];
	int count;
};

/* Room for a tile of up to so many cells across and down, or NULL.  Release with free. */
uint64_t *tile_new_workspace(int64_t width, int64_t height);

/* Where a box that starts at `left` and should reach `right` must end to make a good tile. */
int64_t tile_end(const struct pass *pass, int64_t left, int64_t right);

/*
 * Steps a box that starts on a byte, and ends on one or at the board's edge.  It writes only
 * that box's rows, so boxes in other rows may be stepped at the same time.
 */
void tile_step(const struct pass *pass, struct box box, uint64_t *workspace,
               struct changes *changes);

#endif
