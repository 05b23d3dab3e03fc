#include "tictactoe/search.h"

#include "random/splitmix.h"

#include <limits.h>

/* The whole tree has half a million positions, so it is searched without pruning. */
struct advice search_advise(const struct game *game, int depth)
{
	const unsigned choices = game_choices(game);
	struct advice best = {0, INT_MIN};

	/* The last move won, and the earlier it came, the worse for the side to move. */
	if (choices == 0 && game_winning_fields(game) != 0)
		return (struct advice){0, game->moves - (game_fields + 1)};
	if (choices == 0 || depth == 0)
		return (struct advice){choices, 0};
	for (int field = 0; field < game_fields; field++) {
		if (!game_holds(choices, field))
			continue;

		const struct game next = game_after(game, field);
		const int outcome = -search_advise(&next, depth - 1).outcome;

		if (outcome > best.outcome)
			best = (struct advice){0, outcome};
		if (outcome == best.outcome)
			best.fields |= 1U << field;
	}
	return best;
}

int search_choose(const struct game *game, int depth, uint64_t *random)
{
	const unsigned best = search_advise(game, depth).fields;
	int field;

	do
		field = (int)(splitmix_next(random) % game_fields);
	while (!game_holds(best, field));
	return field;
}
