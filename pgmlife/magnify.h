/* Makes each cell a square of pixels. */
#ifndef PGMLIFE_MAGNIFY_H
#define PGMLIFE_MAGNIFY_H

#include "board/board.h"

/* Draws the board over one that is a whole number of times as wide and as high. */
void magnify(const struct board *board, struct board *large);

#endif
