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

/* Whether a plain letter is an apostrophe or a comma, which do not tell names apart. */
bool letter_is_ignored(wchar_t plain);

/* Adds the text in plain letters, at most twice as long: `all`, or less the ignored ones. */
void letter_fold(struct buffer *plain, struct span text, bool all);

/* Takes a letter, with the accents that belong to it, from text that is not empty. */
struct letter letter_take(struct span *text);

#endif
