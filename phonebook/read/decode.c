#include "phonebook/read/decode.h"

#include "phonebook/tidy.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <sys/param.h>
#include <wctype.h>

/* Marks a soft line break while the value is decoded.  No text holds it. */
static const char soft_break = '\0';

enum encoding decode_encoding_of(struct parameter parameter)
{
	const bool is_named = span_is_listed(parameter.name, "ENCODING");

	if (!is_named && parameter.name.length > 0)
		return ENCODING_UNKNOWN;
	span_take(&parameter.value, "\"");

	const struct span value = span_take_until(&parameter.value, "\"");

	if (span_is_listed(value, "QUOTED-PRINTABLE"))
		return ENCODING_QUOTED_PRINTABLE;
	if (span_is_listed(value, is_named ? "BASE64|b" : "BASE64"))
		return ENCODING_BASE64;
	return span_is_listed(value, "7BIT|8BIT") ? ENCODING_NONE : ENCODING_UNKNOWN;
}

enum encoding decode_encoding(struct span parameters)
{
	for (struct parameter parameter; property_next_parameter(&parameters, &parameter);)
		if (decode_encoding_of(parameter) != ENCODING_UNKNOWN)
			return decode_encoding_of(parameter);
	return ENCODING_NONE;
}

void decode_hex(struct buffer *out, struct span text, char mark)
{
	for (size_t at = 0; at < text.length; at++) {
		char byte = (char)(text.text[at] == '\n' ? soft_break : text.text[at]),
		     digits[3] = "";

		if (byte == mark && at + 2 < text.length &&
		    strspn(memcpy(digits, text.text + at + 1, 2), "0123456789ABCDEFabcdef") == 2) {
			byte = (char)strtoul(digits, NULL, 16);
			at += 2;
		}
		buffer_add_byte(out, byte);
	}
}

/* Returns false if iconv does not know the character set, or the text is not in it. */
static bool convert(struct buffer *out, struct span text, struct span charset)
{
	char name[40];
	struct source source;
	struct error error;

	if (charset.length == 0 || span_is_listed(charset, "UTF-8")) {
		buffer_add(out, text);
		return true;
	}
	snprintf(name, sizeof name, "%.*s", (int)charset.length, charset.text);
	if (!source_from_memory(&source, text.text, text.length, &error))
		must_have(NULL);

	const bool is_converted = source_convert(&source, name, &error) &&
	                          (source_fill(&source, SIZE_MAX), source.failure == 0);

	buffer_add(out, span_between(source.next, source.end));
	source_close(&source);
	return is_converted;
}

static void convert_or_fail(struct buffer *out, struct span text, struct span charset,
                            struct reader *reader)
{
	if (!convert(out, text, charset))
		reader_fail(reader, "the value cannot be read as %.*s; correct its CHARSET",
		            (int)charset.length, charset.text);
}

void decode_plain(struct buffer *out, struct span text, struct span charset, struct reader *reader)
{
	/* With -E these bytes have been converted.  UTF-7 is ASCII, which that left as it was. */
	if (reader->charset != NULL && !span_is_listed(charset, "UTF-7"))
		charset.length = 0;
	convert_or_fail(out, text, charset, reader);
}

/* Codes with no CHARSET are in that of the file, if it is one in which a letter can be a byte. */
static struct span charset_of_file(const struct reader *reader)
{
	const struct span charset = span_of(reader->charset != NULL ? reader->charset : "");
	struct buffer letter = {0};
	const bool has_ascii =
	    convert(&letter, span_of("A"), charset) && span_is(buffer_span(&letter), "A");

	buffer_free(&letter);
	return has_ascii ? charset : span_of("");
}

static struct span take_run(struct span *text, bool is_ascii)
{
	struct span run = {text->text, 0};

	while (run.length < text->length &&
	       ((unsigned char)run.text[run.length] < 0x80) == is_ascii)
		run.length++;
	*text = span_after(*text, run.length);
	return run;
}

/* With -E, only the bytes that the codes stand for are still to be converted. */
static void decode_quoted(struct buffer *out, struct span text, struct span charset,
                          struct reader *reader)
{
	struct buffer bytes = {0};

	if (charset.length == 0)
		charset = charset_of_file(reader);
	while (text.length > 0) {
		const struct span run =
		    reader->charset != NULL ? take_run(&text, true) : span_take_until(&text, "");

		decode_hex(buffer_clear(&bytes), run, '=');
		convert_or_fail(out, buffer_span(&bytes), charset, reader);
		buffer_add(out, take_run(&text, false));
	}
	buffer_free(&bytes);
}

static struct span take_to_soft_break(struct span *text)
{
	const char *const mark = memchr(text->text, soft_break, text->length);
	const struct span taken = mark != NULL ? span_between(text->text, mark) : *text;

	*text = span_after(*text, taken.length);
	return taken;
}

/*
 * A space after a soft line break belongs to the text.  But some telephones indent every further
 * line, which shows where the space would split a character, or end a part of N in a small word.
 */
static void settle_soft_breaks(struct buffer *out, struct span text, bool is_name,
                               struct reader *reader)
{
	buffer_add(out, take_to_soft_break(&text));
	while (text.length > 0) {
		text = span_after(text, 1);

		const struct span piece = take_to_soft_break(&text);
		struct span after = piece;
		const struct span word = span_take_until(&after, " ;");
		wchar_t next = L' ';
		const bool is_inside = word.length > 0 && utf8_decode(word, &next) == 0 &&
		                       (word.text[0] & 0xc0) == 0x80;

		if (is_name && iswlower((wint_t)next) &&
		    (after.length + text.length == 0 || span_starts_with(after, ";")))
			reader_warn_once(reader, "a space after a soft line break is dropped");
		else if (!is_inside)
			buffer_add_byte(out, ' ');
		buffer_add(out, piece);
	}
}

static void add_without_blanks(struct buffer *out, struct span text)
{
	if (!span_has(text, ' ') && !span_has(text, '\t')) {
		buffer_add(out, text);
		return;
	}
	for (; text.length > 0; text = span_after(text, text.length > 0))
		buffer_add(out, span_take_until(&text, " \t"));
}

void decode_value(struct buffer *out, const struct property *property, struct reader *reader)
{
	const enum encoding encoding = decode_encoding(property->parameters);
	const struct span charset = property_find_parameter(property->parameters, "CHARSET");

	if (encoding == ENCODING_BASE64) {
		add_without_blanks(out, property->value);
	} else if (encoding == ENCODING_QUOTED_PRINTABLE) {
		decode_quoted(buffer_clear(&reader->line), property->value, charset, reader);
		settle_soft_breaks(out, buffer_span(&reader->line),
		                   span_is_listed(property->name, "N"), reader);
	} else {
		decode_plain(out, property->value, charset, reader);
	}
}

/* Whether quoted-printable ends as "=C" or "=" does. */
static bool ends_within_code(struct span value)
{
	return span_has(span_after(value, value.length - MIN(value.length, 2)), '=');
}

void decode_drop_half_character(struct property *property, struct reader *reader)
{
	const bool is_quoted = decode_encoding(property->parameters) == ENCODING_QUOTED_PRINTABLE;
	const size_t most =
	    MIN(property->value.length, strlen(is_quoted ? "=F0=9F=98=8" : "\xf0\x9f\x98"));
	struct property shorter = *property;
	struct buffer text = {0};

	buffer_reserve(&text, property->value.length);
	for (size_t lost = 0; lost <= most && !reader->failed; lost++) {
		shorter.value.length = property->value.length - lost;
		if (is_quoted && ends_within_code(shorter.value))
			continue;
		decode_value(buffer_clear(&text), &shorter, reader);

		const bool is_whole = !reader->failed && tidy_accepts(buffer_span(&text));

		reader->failed = false;
		if (is_whole) {
			*property = shorter;
			break;
		}
	}
	buffer_free(&text);
}
