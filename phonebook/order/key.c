/*
 * As in the Unicode Collation Algorithm, all the letters come first, and accents decide only
 * between texts with the same letters.  The C library cannot tell which accent a composed letter
 * has, so only the presence of one counts, and composed and decomposed text get the same key.
 */
#include "phonebook/order/key.h"

#include "phonebook/letter.h"

/* These end the letters, and so lie below them all. */
enum { without_accents = 1, with_accents = 2 };

/* The Russian and Ukrainian alphabets in one, with the letters that their neighbours add. */
static const wchar_t cyrillic[] = L"абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя";

/* They take the codes of their capitals, which no key holds. */
static const wchar_t first_cyrillic = 0x400;

static char *write_other_script(char *key, wchar_t plain)
{
	const wchar_t *const found = wcschr(cyrillic, plain);
	const wchar_t code = found != NULL ? first_cyrillic + (wchar_t)(found - cyrillic) : plain;

	for (int shift = 14; shift >= 0; shift -= 7)
		*key++ = (char)(0x80 | (code >> shift & 0x7f));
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

void key_add(struct buffer *keys, struct span text)
{
	/* Two bytes can be three letters, each with a byte for its accent. */
	char *key = buffer_reserve(keys, 3 * text.length + 1);
	bool accented = false;

	for (struct span rest = text; rest.length > 0;) {
		const struct letter letter = letter_take(&rest);

		if (letter.place != 0)
			*key++ = (char)(with_accents + letter.place);
		else if (letter.plain >= 0x80)
			key = write_other_script(key, letter.plain);
		for (size_t i = 0; letter.accented && i < sizeof letter.more && letter.more[i]; i++)
			*key++ = (char)(with_accents + letter_of(letter.more[i]).place);
		accented |= letter.accented;
	}
	*key++ = accented ? with_accents : without_accents;
	keys->length = (size_t)((accented ? write_accents(key, text) : key) - keys->bytes);
}
