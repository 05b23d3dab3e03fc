/* Numbers as people and programs write them. */
#ifndef EKG_READ_NUMBER_H
#define EKG_READ_NUMBER_H

#include "text/span.h"

/*
 * Parses the whole text as a finite number in C notation.  A point or a comma may come before the
 * fraction, and the other, a space or an apostrophe may group thousands.  Only for a number such as
 * 1,234 is the decimal mark needed: '.', ',', or NUL for whichever the number has.  The result
 * may be off in its last bits, and is NaN where the text is no number.
 */
double number_parse(struct span text, char mark);

/* The same with no known mark. */
double number_value(struct span text);

#endif
