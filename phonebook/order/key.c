/*
 * As in the Unicode Collation Algorithm, all the letters come first, and accents decide only
 * between texts with the same letters.  The C library cannot tell which accent a composed letter
 * has, so only the presence of one counts, and composed and decomposed text get the same key.
 */
#include "phonebook/order/key.h"

#include "phonebook/letter.h"

/* These end the letters, and so lie below them all. */
enum { without_accents = 1, with_accents = 2 };

size_t key_room(struct span text)
{
	/* Two bytes can be three letters, each with a byte for its accent. */
	return 3 * text.length + 1;
}

static char *write_foreign_letter(char *key, struct letter letter)
{
	if (letter.place != 0) {
		*key++ = (char)(with_accents + letter.place);
		for (size_t i = 0; i < sizeof letter.more && letter.more[i]; i++)
			*key++ = (char)(with_accents + letter_of(letter.more[i]).place);
	} else if (letter.plain >= 0x80) {
		for (int shift = 14; shift >= 0; shift -= 7)
			*key++ = (char)(0x80 | (letter.plain >> shift & 0x7f));
	}
	return key;
}

static char *write_accents(char *key, struct span text)
{
	while (text.length > 0) {
		const struct letter letter = letter_take(&text);

		if (letter.place != 0)
			*key++ = letter.accented ? with_accents : without_accents;
		for (size_t i = 0; letter.accented && i < sizeof letter.more && letter.more[i]; i++)
			*key++ = without_accents;
	}
	return key;
}

char *key_write(char *key, struct span text)
{
	bool accented = false;

	for (struct span rest = text; rest.length > 0;) {
		const struct letter letter = letter_take(&rest);

		if (letter.place != 0 && !letter.accented) {
			*key++ = (char)(with_accents + letter.place);
		} else {
			key = write_foreign_letter(key, letter);
			accented |= letter.accented;
		}
	}
	*key++ = accented ? with_accents : without_accents;
	return accented ? write_accents(key, text) : key;
}
