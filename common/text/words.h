/*
 * Looks for known words in a heading or a label, however it is capitalised and punctuated.
 *
 * A word is a run of ASCII letters, digits and bytes beyond ASCII.  Within it, a part begins where
 * two letters are followed by a digit, or a small letter that is not the first by a capital.  So
 * "HomePhone2" has three parts, while "mV" and "V1" have one.
 *
 * Patterns are in lower case, and listed as "one|two".  In a pattern,
 *   *       stands for any bytes of one word, or none;
 *   [a-cx]  for one of those bytes;
 *   a space for a gap between words, or none: "first name" fits "First_Name" and "firstname".
 */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "text/span.h"

/* Whether a pattern fits somewhere in the text, from the start of a part to the end of one. */
bool words_have(struct span text, const char *patterns);

/* Whether a pattern fits all of the text.  Gaps do not count here: "email" fits "(E-mail)". */
bool words_are(struct span text, const char *patterns);

#endif
