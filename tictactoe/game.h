/* The rules.  Fields count from 0, row by row, and a set of them has bit n for field n. */
#ifndef TICTACTOE_GAME_H
#define TICTACTOE_GAME_H

#include <stdbool.h>

enum { game_fields = 9 };

/* Start with {0}.  Side 0 is O, which moves first, and side 1 is X. */
struct game {
	unsigned marks[2];
	int moves;
};

static inline bool game_holds(unsigned set, int field)
{
	return (set >> field & 1) != 0;
}

/* The side to move. */
int game_turn(const struct game *game);

/* The set of fields that may be taken, which is empty once the game is over. */
unsigned game_choices(const struct game *game);

/* The set of fields in the line or lines that the last move completed. */
unsigned game_winning_fields(const struct game *game);

/* The position after a move, which must be one of the choices. */
struct game game_after(const struct game *game, int field);

#endif
