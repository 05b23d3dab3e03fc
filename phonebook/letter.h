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

/* Call once before the rest. */
void letter_start(void);

struct letter letter_of(wchar_t character);

/* Whether a plain letter is an apostrophe or a comma, which do not tell names apart. */
bool letter_is_ignored(wchar_t plain);

/* Adds the text in plain letters, less the ignored ones.  That is at most twice as long. */
void letter_fold(struct buffer *plain, struct span text);

/* Private to letter_take. */
extern struct letter letter_remembered[];
struct letter letter_take_slowly(struct span *text);

/* Takes a letter, with the accents that belong to it, from text that is not empty. */
static inline struct letter letter_take(struct span *text)
{
	const unsigned char *const bytes = (const unsigned char *)text->text;

	/* In UTF-8 an accent starts with CC or CD. */
	if (bytes[0] < 0x80 && (text->length == 1 || bytes[1] < 0xcc)) {
		*text = (struct span){text->text + 1, text->length - 1};
		return letter_remembered[bytes[0]];
	}

	struct span rest = *text; /* so that the caller's may stay in registers */
	const struct letter letter = letter_take_slowly(&rest);

	*text = rest;
	return letter;
}

#endif
