#include "phonebook/read/property.h"

#include "phonebook/scan.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* Version 2.1 may give a parameter's value without its name. */
static void note_parameter(struct property *property, struct span parameter)
{
	parameter = span_trim(parameter);
	if (scan_is_listed(parameter, "ENCODING=QUOTED-PRINTABLE|QUOTED-PRINTABLE|"))
		property->quoted_printable = true;
	else if (scan_is_listed(parameter, "ENCODING=BASE64|ENCODING=b|BASE64|"))
		property->base64 = true;
	else if (scan_is(parameter, "VALUE=text"))
		property->is_text = true;
	else if (scan_starts_with(parameter, "CHARSET="))
		property->charset = scan_after(parameter, strlen("CHARSET="));
}

static struct span without_group(struct span name)
{
	size_t start = name.length;

	while (start > 0 && name.text[start - 1] != '.')
		start--;
	return span_trim(scan_after(name, start));
}

static bool parse_with_quote(struct property *property, struct span line, char quote)
{
	const char *start = line.text;
	bool quoted = false;

	*property = (struct property){.quoted_printable = false};
	for (const char *at = line.text; at < scan_end(line); at++) {
		quoted ^= *at == quote;
		if (quoted || (*at != ';' && *at != ':'))
			continue;
		if (start == line.text)
			property->name = without_group(scan_between(start, at));
		else
			note_parameter(property, scan_between(start, at));
		start = at + 1;
		if (*at == ':') {
			property->value = scan_between(start, scan_end(line));
			return true;
		}
	}
	return false;
}

bool property_parse(struct property *property, struct span line)
{
	/* Version 2.1 has no quoting, so a label may hold a lone quote. */
	return parse_with_quote(property, line, '"') || parse_with_quote(property, line, '\0');
}

bool property_is_bound(struct span line, const char *name)
{
	struct property property;

	return scan_starts_with(span_trim(line), name) && property_parse(&property, line) &&
	       scan_is(property.name, name) && scan_is(span_trim(property.value), "VCARD");
}

static void decode_quoted_printable(struct span text, struct buffer *bytes)
{
	for (size_t at = 0; at < text.length; at++) {
		char byte = text.text[at];

		if (byte == '=' && at + 2 < text.length &&
		    isxdigit((unsigned char)text.text[at + 1]) &&
		    isxdigit((unsigned char)text.text[at + 2])) {
			const char digits[] = {text.text[at + 1], text.text[at + 2], '\0'};

			byte = (char)strtoul(digits, NULL, 16);
			at += 2;
		}
		buffer_add_byte(bytes, byte);
	}
}

bool property_decode(const struct property *property, struct buffer *decoded, struct reader *reader)
{
	const char *charset = reader->request->charset;
	char stated[40];

	if (property->base64)
		return error_set(reader->error, reader->start,
		                 "a name or a number in base64 cannot be read; write it as text");
	decoded->length = 0;
	if (!property->quoted_printable) {
		buffer_add(decoded, property->value);
		return !decoded->failed || error_no_memory(reader->error);
	}
	/* The conversion of the file has not reached the bytes that these codes stand for. */
	if (property->charset.length > 0) {
		snprintf(stated, sizeof stated, "%.*s", (int)property->charset.length,
		         property->charset.text);
		charset = stated;
	}
	reader->line.length = 0;
	decode_quoted_printable(property->value, &reader->line);
	if (charset == NULL || strcasecmp(charset, "UTF-8") == 0)
		buffer_add(decoded, buffer_span(&reader->line));
	else if (!input_convert(decoded, buffer_span(&reader->line), charset) && !decoded->failed)
		return error_set(reader->error, reader->start,
		                 "the value cannot be read as %s; correct its CHARSET", charset);
	return (!decoded->failed && !reader->line.failed) || error_no_memory(reader->error);
}

void property_take(struct span *value, char separator, bool is_list, struct buffer *component)
{
	size_t at = 0;

	component->length = 0;
	for (; at < value->length && (separator == '\0' || value->text[at] != separator); at++) {
		const struct span after = scan_after(*value, at + 1);
		char byte = value->text[at];

		if (byte == '\\' && after.length > 0 && scan_is_one_of(after.text[0], "\\,;:nN")) {
			byte = value->text[++at];
			if (byte == 'n' || byte == 'N')
				byte = ' ';
		} else if (byte == ',' && is_list && !scan_starts_with(after, " ")) {
			byte = ' ';
		}
		buffer_add_byte(component, byte);
	}
	*value = scan_after(*value, at + (at < value->length));
}
