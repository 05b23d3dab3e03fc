/* The board as text. */
#ifndef TICTACTOE_DRAW_H
#define TICTACTOE_DRAW_H

#include "tictactoe/game.h"

#include <stdio.h>

/* Prints the board and an empty line.  With colour, a winning line is in reverse video. */
void draw_board(const struct game *game, bool coloured, FILE *stream);

#endif
