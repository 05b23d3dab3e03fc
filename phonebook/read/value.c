/* The value of a vCard's property: its encodings, its character set and its escapes. */
#include "phonebook/read/property.h"

#include "text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <wctype.h>

/* Words of a name that start with a small letter. */
static const char *const particles =
    "am|and|da|de|del|della|den|der|di|do|du|et|i|im|la|le|na|od|of|pod|ten|ter|u|und|van|von|w|z|zu";

/* Makes each `mark` with two hexadecimal digits one byte. */
static struct span decode_hex(struct span text, char mark, struct buffer *bytes)
{
	bytes->length = 0;
	for (size_t at = 0; at < text.length; at++) {
		char byte = text.text[at];

		if (byte == mark && at + 2 < text.length &&
		    isxdigit((unsigned char)text.text[at + 1]) &&
		    isxdigit((unsigned char)text.text[at + 2])) {
			byte = (char)strtoul((char[]){text.text[at + 1], text.text[at + 2], '\0'},
			                     NULL, 16);
			byte = (char)(byte == '\n' ? ' ' : byte);
			at += 2;
		}
		buffer_add_byte(bytes, byte);
	}
	return buffer_span(bytes);
}

/*
 * By the standard, a space after a soft line break belongs to the text.  But some telephones indent
 * every further line, so one inside a character or before the rest of a word is dropped.
 */
static void settle_soft_breaks(struct span text, struct buffer *bytes, struct reader *reader)
{
	for (buffer_add(bytes, span_take_until(&text, "\n")); span_take(&text, "\n");) {
		struct span piece = span_take_until(&text, "\n"), rest = piece;
		const bool is_word = span_is_listed(span_take_until(&rest, " "), particles);
		wchar_t next = L' ';
		const bool is_inside = piece.length > 0 && utf8_decode(piece, &next) == 0;

		if (!is_inside && iswlower((wint_t)next) &&
		    !(is_word && rest.length + text.length > 0))
			reader_warn_once(reader, "a space after a soft line break is dropped");
		else if (!is_inside)
			buffer_add_byte(bytes, ' ');
		buffer_add(bytes, piece);
	}
}

static struct span convert(struct span text, struct span charset, struct buffer *utf8,
                           struct reader *reader)
{
	char name[40];
	struct source source;
	struct error error;

	snprintf(name, sizeof name, "%.*s", (int)charset.length, charset.text);
	if (!source_from_memory(&source, text.text, text.length, &error) ||
	    !source_convert(&source, name, &error) ||
	    (source_fill(&source, SIZE_MAX), source.failure != 0))
		reader_fail(reader, "the value cannot be read as %s; correct its CHARSET", name);
	utf8->length = 0;
	buffer_add(utf8, span_between(source.next, source.end));
	source_close(&source);
	return buffer_span(utf8);
}

/*
 * A file that an editor has saved as UTF-8 keeps its old CHARSET.  But two capitals in a row can be
 * UTF-8 by chance, as in ZIÓŁKO from cp1250, and then they make a letter of another script.
 */
static bool is_converted(struct span text, struct buffer *scratch)
{
	for (size_t i = 1; i < text.length; i++)
		if (isupper((unsigned char)text.text[i - 1]) && (uint8_t)text.text[i] >= 0xca &&
		    (uint8_t)text.text[i] <= 0xdf && !span_is_one_of(text.text[i], "\xcc\xcd"))
			return false;
	return !span_has(text, '\033') && record_tidy(scratch, text);
}

struct span property_decode(struct cards *cards, const struct property *property)
{
	struct reader *const reader = cards->reader;
	struct span charset = property->charset, value = property->value;

	if (property->base64)
		reader_fail(reader,
		            "a name or a number in base64 cannot be read; write it as text");
	cards->decoded.length = reader->line.length = 0;
	if (property->quoted_printable) {
		settle_soft_breaks(decode_hex(value, '=', &reader->line), &cards->decoded, reader);
		value = buffer_span(&cards->decoded);
		/* The conversion of the file has not reached the bytes that the codes stand for. */
		if (charset.length == 0 && reader->charset != NULL)
			charset = span_of(reader->charset);
	} else if (charset.length > 0 && !span_is_listed(charset, "UTF-7") &&
	           (reader->charset != NULL || is_converted(value, &reader->line))) {
		charset.length = 0;
	}
	if (charset.length > 0 && !span_is_listed(charset, "UTF-8"))
		value = convert(value, charset, &cards->decoded, reader);
	value = span_trim(value);
	if (span_is_listed(property->name, "TEL|X-MS-TEL") && !property->is_text &&
	    span_take(&value, "tel:"))
		return decode_hex(value, '%', &reader->line);
	return value;
}

struct span property_take(struct cards *cards, struct span *value, const char *signs)
{
	const char *const escaped = cards->is_old ? ",;" : "\\,;:nN";

	cards->component.length = 0;
	while (value->length > 0) {
		char byte = value->text[0];

		*value = span_after(*value, 1);
		if (byte == ';' && span_is_one_of(byte, signs))
			break;
		if (byte == '\\' && value->length > 0 && span_is_one_of(value->text[0], escaped)) {
			byte = (char)(span_starts_with(*value, "n") ? '\n' : value->text[0]);
			*value = span_after(*value, 1);
		} else if (span_is_one_of(byte, signs) && !span_starts_with(*value, " ")) {
			byte = ' ';
		}
		buffer_add_byte(&cards->component, byte);
	}
	return buffer_span(&cards->component);
}
