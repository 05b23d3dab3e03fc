#include "phonebook/record.h"

#include "phonebook/scan.h"
#include "text/utf8.h"

#include <wctype.h>

static bool is_white(wchar_t character)
{
	/* No-break spaces, and the invisible marks that come along when a number is pasted. */
	static const wchar_t unseen[] = {0xa0,   0x2007, 0x202f, 0x200b, 0x200e,
	                                 0x202a, 0x202c, 0x202d, 0xfeff, 0};

	return iswspace((wint_t)character) || wcschr(unseen, character) != NULL;
}

/* From U+00C0 to U+07FF nothing is white, so most letters need no decoding. */
static bool starts_two_byte_letter(struct span text)
{
	const unsigned char lead = (unsigned char)text.text[0];

	return lead >= 0xc3 && lead <= 0xdf && text.length > 1 && (text.text[1] & 0xc0) == 0x80;
}

/* A round of fixed length compiles to vector instructions. */
enum { round_bytes = 16 };

/* Looks at each byte of a round together with the next. */
static bool is_round_plain(const unsigned char *bytes)
{
	unsigned char faults = 0;

	for (size_t i = 0; i < round_bytes; i++) {
		const unsigned char byte = bytes[i], next = bytes[i + 1];
		const bool leads = byte >= 0xc3;

		faults |= (unsigned char)((byte < ' ') | ((byte == ' ') & (next == ' ')) |
		                          (byte > 0xdf) | ((byte >= 0xc0) & (byte < 0xc3)) |
		                          (leads != ((next & 0xc0) == 0x80)));
	}
	return faults == 0;
}

/* Most lines need no change, and that is quicker to see than to make sure of letter by letter. */
static bool is_surely_tidy(struct span text)
{
	const unsigned char *const bytes = (const unsigned char *)text.text;

	if (text.length <= round_bytes || bytes[0] == ' ' || (bytes[0] & 0xc0) == 0x80 ||
	    !scan_is_digit(text.text[text.length - 1]))
		return false;

	const size_t last = text.length - round_bytes - 1;

	for (size_t at = 0; at < last; at += round_bytes)
		if (!is_round_plain(bytes + at))
			return false;
	return is_round_plain(bytes + last);
}

bool record_tidy(struct span text, char *tidy, size_t *length)
{
	if (is_surely_tidy(text)) {
		memcpy(tidy, text.text, text.length);
		*length = text.length;
		return true;
	}

	char *end = tidy;

	while (text.length > 0) {
		const unsigned char byte = (unsigned char)text.text[0];
		wchar_t character = L' ';
		size_t size = 1;

		if (byte > ' ' && byte < 0x80) {
			*end++ = text.text[0];
		} else if (starts_two_byte_letter(text)) {
			size = 2;
			*end++ = text.text[0];
			*end++ = text.text[1];
		} else if (byte != ' ' && (byte == 0 || !(size = utf8_decode(text, &character)))) {
			return false;
		} else if (character != L' ' && !is_white(character)) {
			memcpy(end, text.text, size);
			end += size;
		} else if (end > tidy && end[-1] != ' ') {
			*end++ = ' ';
		}
		text = scan_after(text, size);
	}
	*length = (size_t)(end - tidy) - (end > tidy && end[-1] == ' ');
	return true;
}
