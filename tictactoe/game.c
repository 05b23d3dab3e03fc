#include "tictactoe/game.h"

#include <stddef.h>

/* In octal, each digit is a row. */
static const unsigned whole_board = 0777;
static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

int game_turn(const struct game *game)
{
	return game->moves % 2;
}

unsigned game_choices(const struct game *game)
{
	return game_winning_fields(game) != 0 ? 0
	                                      : whole_board & ~(game->marks[0] | game->marks[1]);
}

unsigned game_winning_fields(const struct game *game)
{
	const unsigned marks = game->marks[1 - game_turn(game)];
	unsigned fields = 0;

	for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++)
		if ((marks & lines[i]) == lines[i])
			fields |= lines[i];
	return fields;
}

struct game game_after(const struct game *game, int field)
{
	struct game next = *game;

	next.marks[game_turn(game)] |= 1U << field;
	next.moves++;
	return next;
}
