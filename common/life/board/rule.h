/* Rules of two states, and their notations as Golly's help on QuickLife defines them. */
#ifndef BOARD_RULE_H
#define BOARD_RULE_H

#include "error/error.h"

#include <string.h>

/* A neighbourhood is 3 by 3 cells as nine bits in reading order, the first the highest. */
enum { rule_neighbourhoods = 512, rule_centre = 1 << 4 };

/* A bit for each neighbourhood: whether its centre lives in the next generation. */
struct rule {
	uint64_t table[rule_neighbourhoods / 64];
};

/* Room for every spelling: all of Hensel's letters that one can need, or a MAP. */
struct rule_text {
	char text[128];
};

/* The Life-like rule in which bit n of each set stands for n live neighbours. */
struct rule rule_life_like(unsigned born, unsigned survives);

#define RULE_CONWAY rule_life_like(1 << 3, 1 << 2 | 1 << 3)
#define RULE_MODLIFE rule_life_like(1 << 2 | 1 << 4 | 1 << 6 | 1 << 8, 1 << 2 | 1 << 3 | 1 << 4)

static inline bool rule_gives_life(const struct rule *rule, unsigned neighbourhood)
{
	return (rule->table[neighbourhood / 64] >> neighbourhood % 64 & 1) != 0;
}

static inline bool rule_equals(struct rule a, struct rule b)
{
	return memcmp(a.table, b.table, sizeof a.table) == 0;
}

/* Whether empty space comes alive. */
static inline bool rule_has_b0(struct rule rule)
{
	return rule_gives_life(&rule, 0);
}

/* Whether only the number of live neighbours matters.  If so, gives what rule_life_like takes. */
bool rule_is_life_like(struct rule rule, unsigned *born, unsigned *survives);

/*
 * Reads B36/S23 (also as S23/B36, B36S23, 23/36 or B36), Life, Hensel's B2-a/S12, the hexagonal
 * B2/S34H, von Neumann's B13/S012V, or a MAP, with no grid.  History or Super may follow: a file
 * then has 7 or 26 `states`, not 2, of which the odd ones are alive.  A failure names the rule.
 */
bool rule_parse(const char *text, struct rule *rule, int *states, struct error *error);

/* Spells it in the first that can: as Life-like, von Neumann, hexagonal, Hensel's, or a MAP. */
struct rule_text rule_spell(struct rule rule);

#endif
