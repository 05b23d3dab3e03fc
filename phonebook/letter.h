/* What searching and sorting need to know of a letter.  The locale must be C.UTF-8. */
#ifndef PHONEBOOK_LETTER_H
#define PHONEBOOK_LETTER_H

#include "phonebook/buffer.h"

#include <stdint.h>
#include <wchar.h>

struct letter {
	wchar_t plain; /* in lower case, and if Latin without its accents */
	char more[2];  /* the rest of a letter that is spelled with several, as ß is; or zeros */
	uint8_t place; /* in the alphabet, from 1 and below 120; or 0 for another script */
	bool accented; /* it shares that place with a plainer letter */
};

struct letter letter_of(wchar_t character);

/* Whether it is a mark that may stand unseen within a word, such as a soft hyphen or a joiner. */
bool letter_is_unseen(wchar_t character);

/* The first of the ten digits of each script beyond ASCII, in rising order, and then 0. */
extern const wchar_t letter_zeros[];

/*
 * What a search takes a plain letter for: a Greek one loses its accents, and a digit of any script
 * or a full-width sign becomes ASCII.  Returns 0 for what does not tell names apart: apostrophes,
 * commas, unseen marks, and accents and vowel points that stand alone.
 */
wchar_t letter_simplify(wchar_t plain);

/* Adds the text in simplified letters, at most twice as long.  With `all`, none is dropped. */
void letter_fold(struct buffer *plain, struct span text, bool all);

/* Takes a letter, with the accents that belong to it, from text that is not empty. */
struct letter letter_take(struct span *text);

#endif
