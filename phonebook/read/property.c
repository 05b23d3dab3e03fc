#include "phonebook/read/property.h"

/* Parameters are shorter than this.  Seeking them all through a long value would be quadratic. */
static const size_t parameters_bytes = 1024;

/* Enough for a photo of 250 MB.  An endless card of short lines reaches it within seconds. */
enum { most_lines = 5 * 1000 * 1000 };

/* Version 2.1 allows spaces around the parts, and a value without its name. */
static void note_parameter(struct property *property, struct span value)
{
	const struct span name = span_trim(span_take_until(&value, "="));

	value = span_take(&value, "=") ? span_trim(value) : name;
	if (span_take(&value, "\""))
		value = span_take_until(&value, "\"");
	if (span_is_listed(name, "CHARSET"))
		property->charset = value;
	else if (span_is_listed(name, "VALUE"))
		property->is_text = span_is_listed(value, "text");
	else if (span_is_listed(value, "QUOTED-PRINTABLE"))
		property->quoted_printable = true;
	else if (span_is_listed(name, "ENCODING|BASE64"))
		property->base64 = span_is_listed(value, "BASE64|b");
	else
		property->label = value;
}

bool property_parse(struct property *property, struct span line)
{
	const char *start = line.text;

	*property = (struct property){.quoted_printable = false};
	for (const char *at = line.text; at < span_end(line); at++) {
		const bool has_name = property->name.text != NULL;

		/* Version 2.1 has no quoting, so a label may hold a lone quote. */
		if (*at == '"' && has_name && span_is_one_of(at[-1], "=, ") &&
		    span_has(span_between(at + 1, span_end(line)), '"'))
			at = memchr(at + 1, '"', (size_t)(span_end(line) - at - 1));
		if (*at != ';' && *at != ':' && (*at != '.' || has_name))
			continue;
		if (has_name)
			note_parameter(property, span_between(start, at));
		else if (*at != '.')
			property->name = span_trim(span_between(start, at));
		start = at + 1;
		if (*at == ':') {
			property->value = span_between(start, span_end(line));
			return true;
		}
	}
	return false;
}

bool property_is_bound(struct span line, const char *name)
{
	struct property property;

	return span_starts_with(span_trim(line), name) && property_parse(&property, line) &&
	       span_is_listed(property.name, name) &&
	       span_is_listed(span_trim(property.value), "VCARD");
}

/* Whether the line ends in the "=" of quoted-printable, which it then loses. */
static bool take_soft_break(struct buffer *unfolded, size_t line_start, bool *is_encoded)
{
	const struct span line = span_trim(span_after(buffer_span(unfolded), line_start));
	struct property property;

	if (line.length == 0 || span_end(line)[-1] != '=')
		return false;
	if (!*is_encoded && line_start < parameters_bytes)
		*is_encoded =
		    property_parse(&property, buffer_span(unfolded)) && property.quoted_printable;
	if (*is_encoded)
		unfolded->length = (size_t)(span_end(line) - 1 - unfolded->bytes);
	return *is_encoded;
}

/* A photo may pass the limit of a line, as it is not kept. */
static void check_limits(struct cards *cards)
{
	struct property property;

	cards->bytes += cards->ahead.length + 1;
	if (cards->bytes > book_limit_bytes || ++cards->lines > most_lines)
		reader_fail(cards->reader,
		            "the card is longer than the limit of %d bytes or %d lines",
		            book_limit_bytes, most_lines);
	if (cards->unfolded.length <= reader_line_bytes)
		return;
	if (property_parse(&property, buffer_span(&cards->unfolded)) &&
	    span_is_listed(property.name, PROPERTY_WANTED "|AGENT"))
		reader_fail(cards->reader, "the property is longer than the limit of %d bytes",
		            reader_line_bytes);
	cards->unfolded.length = parameters_bytes;
}

bool property_next(struct cards *cards, struct span *line)
{
	struct buffer *const unfolded = &cards->unfolded;
	struct span more = cards->ahead;

	if (more.text == NULL || cards->reader->failed)
		return false;
	cards->reader->start = cards->reader->source->line;
	unfolded->length = 0;
	for (bool is_encoded = false, is_agent = false, goes_on = true; goes_on;) {
		const size_t line_start = unfolded->length;

		buffer_add(unfolded, more);

		const bool is_soft = take_soft_break(unfolded, line_start, &is_encoded);

		check_limits(cards);
		if (!reader_next_line(cards->reader, &more))
			more = (struct span){NULL, 0};
		cards->ahead = more;

		const bool is_indented = more.length > 0 && span_is_blank(more.text[0]);

		goes_on = more.text != NULL && unfolded->length > 0 &&
		          (is_indented || more.length == 0 ||
		           (is_soft && !span_starts_with(more, "END:VCARD")));
		if (is_indented && (is_soft || is_agent))
			buffer_add_byte(unfolded, '\n');
		/* The indented card of an agent keeps its lines. */
		is_agent |= is_indented && span_is_listed(buffer_span(unfolded), "AGENT:") &&
		            property_is_bound(more, "BEGIN");
		if (is_agent)
			more = span_trim(more);
		/* Version 2.1 folds at a space of the text, unless that would split a character. */
		else if (goes_on && is_indented &&
		         (is_soft || !cards->is_old ||
		          (more.length > 1 && (more.text[1] & 0xc0) == 0x80 &&
		           unfolded->bytes[unfolded->length - 1] & 0x80)))
			more = span_after(more, 1);
	}
	*line = span_trim(buffer_span(unfolded));
	return true;
}
