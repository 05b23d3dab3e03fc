/* The N, FN and UID of a merged card.  It may have one of each, and must not lose the others. */
#ifndef PHONEBOOK_ORDER_NAMES_H
#define PHONEBOOK_ORDER_NAMES_H

#include "phonebook/card/property.h"

/* All of it is private. */
struct names {
	struct buffer name;  /* the value of N */
	struct span shown;   /* that of FN */
	struct span uid;     /* the first that has passed; NULL until then */
	struct buffer known; /* the words of those names, folded */
	struct buffer words;
	unsigned seen; /* a bit for N and for FN, once the present card's first has passed */
};

/* Chooses among cards as union.h has them, and keeps spans of them.  Release with names_free. */
void names_choose(struct names *names, struct span cards, size_t named);

/* Call it before the properties of each card. */
void names_start_card(struct names *names);

/*
 * Takes each property in turn.  A card's N and FN get the chosen values, and so repeat those of the
 * other cards; but one that says more becomes X-MERGED-N or NICKNAME.  A second UID becomes
 * X-MERGED-ID.
 */
void names_settle(struct names *names, struct property *property);

void names_free(struct names *names);

#endif
