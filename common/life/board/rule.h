/* Life-like rules: which numbers of live neighbours give birth and survival. */
#ifndef BOARD_RULE_H
#define BOARD_RULE_H

#include <stdbool.h>
#include <stdint.h>

/* Bit n stands for n neighbours. */
struct rule {
	uint16_t born;
	uint16_t survives;
};

#define RULE_CONWAY ((struct rule){1 << 3, 1 << 2 | 1 << 3})
#define RULE_MODLIFE ((struct rule){1 << 2 | 1 << 4 | 1 << 6 | 1 << 8, 1 << 2 | 1 << 3 | 1 << 4})

struct rule_text {
	char text[sizeof "B012345678/S012345678"];
};

static inline bool rule_equals(struct rule a, struct rule b)
{
	return a.born == b.born && a.survives == b.survives;
}

/* Whether empty space comes alive. */
static inline bool rule_has_b0(struct rule rule)
{
	return (rule.born & 1) != 0;
}

/* Reads B36/S23, S23/B36, B36S23, B36/23, 23/36, B36 or Life, in either case, as Golly does. */
bool rule_parse(const char *text, struct rule *rule);

/* Spells it as B36/S23. */
struct rule_text rule_spell(struct rule rule);

#endif
