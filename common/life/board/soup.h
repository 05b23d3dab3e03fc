/* Random boards. */
#ifndef BOARD_SOUP_H
#define BOARD_SOUP_H

#include "life/board/board.h"

/*
 * Fills a dead board so that each cell is alive with the given chance, from 0 to 100.
 * The board that a size, a seed and a chance give must never change: users rely on it.
 */
void soup_fill(struct board *board, uint64_t seed, double percent);

#endif
