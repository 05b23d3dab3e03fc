#include "phonebook/tidy.h"

#include "text/utf8.h"

#include <wctype.h>

static bool is_white(wchar_t character)
{
	/* No-break spaces, and the invisible marks that come along when a number is pasted. */
	static const wchar_t unseen[] = {0xa0,   0x61c,  0x2007, 0x202f, 0x200b, 0x200e,
	                                 0x200f, 0x202a, 0x202b, 0x202c, 0x202d, 0x2060,
	                                 0x2066, 0x2067, 0x2068, 0x2069, 0xfeff, 0};

	/* Between these lie the letters of Europe, and no space. */
	if (character > 0xa0 && character < 0x61c)
		return false;
	return iswspace((wint_t)character) ||
	       (character >= 0xa0 && wcschr(unseen, character) != NULL);
}

bool tidy_add(struct buffer *tidy, struct span text)
{
	char *end = buffer_reserve(tidy, text.length + 1);
	bool needs_space = true;

	for (size_t size; text.length > 0; text = span_after(text, size)) {
		wchar_t character = (unsigned char)text.text[0];

		size = character < 0x80 ? 1 : utf8_decode(text, &character);
		if (size == 0 || character == 0)
			return false;
		if ((character <= L' ' || character >= 0x80) && is_white(character)) {
			needs_space = true;
			continue;
		}
		if (needs_space && end > tidy->bytes)
			*end++ = ' ';
		needs_space = false;
		for (size_t i = 0; i < size; i++)
			*end++ = text.text[i];
	}
	tidy->length = (size_t)(end - tidy->bytes);
	return true;
}

bool tidy_accepts(struct span text)
{
	wchar_t character;

	for (size_t at = 0, size; at < text.length; at += size) {
		size = (unsigned char)text.text[at] < 0x80
		           ? 1
		           : utf8_decode(span_after(text, at), &character);
		if (size == 0)
			return false;
	}
	return !span_has(text, '\0');
}
