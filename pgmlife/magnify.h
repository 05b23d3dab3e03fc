/* Makes each cell a square of pixels. */
#ifndef PGMLIFE_MAGNIFY_H
#define PGMLIFE_MAGNIFY_H

#include "life/board/board.h"

/* Makes a board that is `factor` times as wide and as high.  Release it with board_free. */
bool magnify(const struct board *board, int64_t factor, struct board *large, struct error *error);

#endif
