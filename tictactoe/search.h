/* Finding good moves, by minimax. */
#ifndef TICTACTOE_SEARCH_H
#define TICTACTOE_SEARCH_H

#include "tictactoe/game.h"

#include <stdint.h>

/* The levels of play, as depths: how many moves ahead the search looks. */
enum {
	SEARCH_EASY = 0,   /* any move */
	SEARCH_MEDIUM = 2, /* completes a line or blocks one, but lets two be threatened at once */
	SEARCH_PERFECT = game_fields,
};

struct advice {
	unsigned fields; /* the set of best moves: the quickest win, a draw, or the slowest loss */
	int outcome;     /* for the side to move: above 0 a win, below 0 a loss */
};

/* The game must not be over. */
struct advice search_advise(const struct game *game, int depth);

/* One of the best moves, at random.  Advances the state of the random numbers. */
int search_choose(const struct game *game, int depth, uint64_t *random);

#endif
