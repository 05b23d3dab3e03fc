#include "phonebook/letter.h"

#include "phonebook/scan.h"
#include "text/utf8.h"

#include <iconv.h>
#include <stdlib.h>
#include <wctype.h>

/*
 * The Polish alphabet.  The signs before it, and the few foreign letters that are no accented
 * form of another, stand where ICU's pl collation puts them.
 */
static const wchar_t alphabet[] = L" _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789"
                                  L"aąbɓcćdɖɗeęǝəɛfƒgɣhiıjkƙlłmnńɲŋoóɔpqĸrsśtŧuvʋwxyƴzźżʒþ";

enum { acute = 0x301, dot_above = 0x307, horn = 0x31b, ogonek = 0x328 };

/* The eight of Polish, and the way to the Vietnamese ớ, which ICU takes for an ó with a horn. */
static const struct {
	wchar_t base, accent, whole;
} compositions[] = {
    {L'a', ogonek, L'ą'}, {L'c', acute, L'ć'}, {L'e', ogonek, L'ę'}, {L'n', acute, L'ń'},
    {L'o', acute, L'ó'},  {L's', acute, L'ś'}, {L'z', acute, L'ź'},  {L'z', dot_above, L'ż'},
    {L'o', horn, L'ơ'},   {L'ơ', acute, L'ớ'},
};

/* iconv is slow for one character, so its answers are kept, up to the end of the punctuation. */
enum { remembered_characters = 0x2070 };
struct letter letter_remembered[remembered_characters];
static iconv_t to_ascii;

bool letter_start(struct error *error)
{
	if (MB_CUR_MAX == 1)
		return error_set(error, 0, "the C library's C.UTF-8 locale cannot be loaded");
	if (to_ascii != NULL)
		return true;
	for (wchar_t character = 0; character < 0x80; character++)
		letter_of(character);
	to_ascii = iconv_open("ASCII//TRANSLIT", "WCHAR_T");
	return (intptr_t)to_ascii != -1 || error_from_errno(error);
}

/* The C library would also spell the Greek mu as u, and signs such as € with letters. */
static bool is_latin_or_punctuation(wchar_t character)
{
	if (!iswalpha((wint_t)character))
		return character < 0xa2 || (character >= 0x2000 && character < 0x2020);
	return character < 0x300 || (character >= 0x1d00 && character < 0x1f00) ||
	       (character >= 0xfb00 && character <= 0xfb06); /* ligatures */
}

static uint8_t place_of(wchar_t character)
{
	const wchar_t *const found = character == 0 ? NULL : wcschr(alphabet, character);

	return found == NULL ? 0 : (uint8_t)(found - alphabet + 1);
}

static void spell_in_ascii(struct letter *letter)
{
	wchar_t character = letter->plain;
	char ascii[1 + sizeof letter->more] = {0};
	char *from = (char *)&character, *to = ascii;
	size_t left = sizeof character, room = sizeof ascii;

	iconv(to_ascii, &from, &left, &to, &room);
	if (left > 0 || ascii[0] == '\0' || ascii[0] == '?')
		return;
	letter->plain = (wchar_t)towlower((unsigned char)ascii[0]);
	for (size_t i = 0; i < sizeof letter->more; i++)
		letter->more[i] = (char)towlower((unsigned char)ascii[i + 1]);
}

static struct letter describe(wchar_t character)
{
	/* By way of the capital, so that the Greek final sigma becomes the common one. */
	struct letter letter = {.plain = (wchar_t)towlower(towupper((wint_t)character))};
	const wchar_t lower = (wchar_t)towlower((wint_t)character);

	if (letter.plain >= 0x80 && is_latin_or_punctuation(letter.plain))
		spell_in_ascii(&letter);
	/* The lower case of İ is a bare i, which is not its place alone. */
	if (character < 0x80 || lower >= 0x80)
		letter.place = place_of(lower);
	if (letter.place == 0) {
		letter.place = place_of(lower == L'ớ' ? L'ó' : letter.plain);
		letter.accented = letter.place != 0;
	}
	return letter;
}

struct letter letter_of(wchar_t character)
{
	if (character >= remembered_characters)
		return describe(character);
	if (letter_remembered[character].plain == 0)
		letter_remembered[character] = describe(character);
	return letter_remembered[character];
}

static inline wchar_t take_character(struct span *text)
{
	const unsigned char *const bytes = (const unsigned char *)text->text;
	wchar_t character = bytes[0];
	size_t size = 1;

	if (bytes[0] >= 0xc2 && bytes[0] <= 0xdf && text->length > 1) {
		character = (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f);
		size = 2;
	} else if (bytes[0] >= 0x80) {
		wchar_t decoded;

		size = utf8_decode(*text, &decoded);
		character = size > 0 ? decoded : 0xfffd;
		size += size == 0;
	}
	*text = scan_after(*text, size);
	return character;
}

/* U+0300 to U+036F. */
static inline bool starts_with_accent(struct span text)
{
	return text.length > 1 && (text.text[0] == '\xcc' ||
	                           (text.text[0] == '\xcd' && (unsigned char)text.text[1] < 0xb0));
}

/* Returns 0 where the two make no letter that has a place of its own. */
static wchar_t compose(wchar_t base, wchar_t accent)
{
	for (size_t i = 0; i < sizeof compositions / sizeof compositions[0]; i++)
		if (accent == compositions[i].accent &&
		    (wchar_t)towlower((wint_t)base) == compositions[i].base)
			return compositions[i].whole;
	return 0;
}

struct letter letter_take_slowly(struct span *text)
{
	wchar_t character = take_character(text);
	struct letter letter = letter_of(character);

	while (starts_with_accent(*text) && letter.place != 0) {
		character = compose(character, take_character(text));
		if (character != 0)
			letter = letter_of(character);
		else
			letter.accented = true;
	}
	return letter;
}
