/* The value of a vCard's property: its encodings, its character set and its escapes. */
#include "phonebook/read/property.h"

#include "text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <wctype.h>

/* Makes each `mark` with two hexadecimal digits one byte. */
static struct span decode_hex(struct span text, char mark, struct buffer *bytes)
{
	bytes->length = 0;
	for (size_t at = 0; at < text.length; at++) {
		char byte = text.text[at], digits[3] = "";

		if (byte == mark && at + 2 < text.length &&
		    strspn(memcpy(digits, text.text + at + 1, 2), "0123456789ABCDEFabcdef") == 2) {
			byte = (char)strtoul(digits, NULL, 16);
			byte = (char)(byte == '\n' ? ' ' : byte);
			at += 2;
		}
		buffer_add_byte(bytes, byte);
	}
	return buffer_span(bytes);
}

/*
 * A space after a soft line break belongs to the text.  But some telephones indent every further
 * line, which shows where the space would split a character, or end a part of N in a small word.
 */
static struct span settle_soft_breaks(struct cards *cards, struct span text, bool is_name)
{
	cards->decoded.length = 0;
	buffer_add(&cards->decoded, span_take_until(&text, "\n"));
	while (span_take(&text, "\n")) {
		struct span after = text;
		const struct span word = span_take_until(&after, " ;\n");
		wchar_t next = L' ';
		const bool is_inside = word.length > 0 && utf8_decode(word, &next) == 0 &&
		                       (word.text[0] & 0xc0) == 0x80;

		if (is_name && iswlower((wint_t)next) &&
		    (after.length == 0 || after.text[0] == ';'))
			reader_warn_once(cards->reader,
			                 "a space after a soft line break is dropped");
		else if (!is_inside)
			buffer_add_byte(&cards->decoded, ' ');
		buffer_add(&cards->decoded, span_take_until(&text, "\n"));
	}
	return span_trim(buffer_span(&cards->decoded));
}

static struct span convert(struct span text, struct span charset, struct reader *reader)
{
	char name[40];
	struct source source;
	struct error error;

	snprintf(name, sizeof name, "%.*s", (int)charset.length, charset.text);
	if (!source_from_memory(&source, text.text, text.length, &error) ||
	    !source_convert(&source, name, &error) ||
	    (source_fill(&source, SIZE_MAX), source.failure != 0))
		reader_fail(reader, "the value cannot be read as %s; correct its CHARSET", name);
	reader->line.length = 0;
	buffer_add(&reader->line, span_between(source.next, source.end));
	source_close(&source);
	return buffer_span(&reader->line);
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
	reader->line.length = 0;
	if (property->quoted_printable) {
		value = decode_hex(value, '=', &reader->line);
		/* The conversion of the file has not reached the bytes that the codes stand for. */
		if (charset.length == 0 && reader->charset != NULL)
			charset = span_of(reader->charset);
	} else if (charset.length > 0 && !span_is_listed(charset, "UTF-7") &&
	           (reader->charset != NULL || is_converted(value, &reader->line))) {
		charset.length = 0;
	}
	if (charset.length > 0 && !span_is_listed(charset, "UTF-8"))
		value = convert(value, charset, reader);
	value = settle_soft_breaks(cards, value, span_is_listed(property->name, "N"));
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
