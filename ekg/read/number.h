/* Numbers and clock times as people and programs write them. */
#ifndef EKG_READ_NUMBER_H
#define EKG_READ_NUMBER_H

#include "text/span.h"

/*
 * Parses the whole text as a finite number in C notation, with `mark` ('.' or ',') before the
 * fraction.  The other mark, a space or an apostrophe may group thousands.  The result may be off
 * in its last two bits.
 */
bool number_parse(struct span text, char mark, double *value);

/* Parses [[date] H:]M:S[.fraction], with any zone or date after it, as seconds since midnight. */
bool number_parse_clock(struct span text, double *seconds);

/* What a column's numbers tell about its decimal mark; 1,234 alone tells nothing. */
struct number_votes {
	size_t point, comma;               /* numbers that fit only that mark */
	size_t unsure_point, unsure_comma; /* numbers such as 1.234 and 1,234 */
	size_t hundreds;                   /* whole numbers of two or three digits */
};

void number_vote(struct number_votes *votes, struct span text);

/* The mark that the votes favour, or `fallback`. */
char number_mark(const struct number_votes *votes, char fallback);

#endif
