#include "text/utf8.h"

static const wchar_t last_character = 0x10ffff;

size_t utf8_decode(struct span text, wchar_t *character)
{
	mbstate_t state = {0};
	const size_t length = mbrtowc(character, text.text, text.length, &state);

	if (length > text.length || *character > last_character)
		return 0;
	return length == 0 ? 1 : length;
}

bool utf8_is_control(wchar_t character)
{
	return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
	       (character >= 0x2028 && character <= 0x202e) || /* separators, overrides */
	       (character >= 0x2066 && character <= 0x2069);   /* isolates */
}

size_t utf8_columns(wchar_t character)
{
	const int columns = wcwidth(character);

	/* A character newer than the C library most likely takes one column. */
	return columns < 0 ? 1 : (size_t)columns;
}

void utf8_print_safely(struct span text, FILE *stream)
{
	for (size_t length; text.length > 0; text = span_after(text, length)) {
		wchar_t character;

		length = utf8_decode(text, &character);
		if (length > 0 && !utf8_is_control(character)) {
			fwrite(text.text, 1, length, stream);
		} else {
			fprintf(stream, "\\x%02x", (unsigned char)text.text[0]);
			length = 1;
		}
	}
}
