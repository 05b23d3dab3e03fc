#include "phonebook/read/unfold.h"

#include "phonebook/read/decode.h"
#include "phonebook/read/parameters.h"

#include <ctype.h>
#include <sys/param.h>

/* Parameters are shorter than this.  Seeking them all through a long value would be quadratic. */
static const size_t parameters_bytes = 1024;

/* The encoding of the property so far.  Android may also break a line within a label. */
static enum encoding encoding_of(const struct buffer *unfolded)
{
	struct property property;
	struct parameter last = {{"", 0}, {"", 0}};

	if (property_parse(&property,
	                   (struct span){unfolded->bytes, MIN(unfolded->length, parameters_bytes)}))
		return decode_encoding(property.parameters);
	while (property_next_parameter(&property.parameters, &last))
		;
	return span_starts_with(last.name, PARAMETERS_CUSTOM) ? ENCODING_QUOTED_PRINTABLE
	                                                      : ENCODING_NONE;
}

/* Whether the line ends in the "=" of quoted-printable, which it then loses. */
static bool take_soft_break(struct buffer *unfolded, size_t line_start)
{
	const struct span line = span_trim(span_after(buffer_span(unfolded), line_start));

	if (line.length == 0 || span_end(line)[-1] != '=' ||
	    encoding_of(unfolded) != ENCODING_QUOTED_PRINTABLE)
		return false;
	unfolded->length = (size_t)(span_end(line) - 1 - unfolded->bytes);
	return true;
}

/* Version 2.1 need not indent the further lines of a photo. */
static bool goes_on_in_base64(const struct buffer *unfolded, struct span line)
{
	line = span_trim(line);
	for (size_t i = 0; i < line.length; i++)
		if (!isalnum((unsigned char)line.text[i]) && !span_is_one_of(line.text[i], "+/="))
			return false;
	return encoding_of(unfolded) == ENCODING_BASE64;
}

static void check_limits(struct unfolder *unfolder)
{
	unfolder->bytes += unfolder->ahead.length + 1;
	if (unfolder->unfolded.length > unfold_property_bytes)
		reader_fail(unfolder->reader, "the property is longer than the limit of %d bytes",
		            unfold_property_bytes);
	if (unfolder->bytes > unfold_card_bytes || ++unfolder->lines > unfold_card_lines)
		reader_fail(unfolder->reader,
		            "the card is longer than the limit of %d bytes or %d lines",
		            unfold_card_bytes, unfold_card_lines);
}

/* Version 2.1 folds at a space of the text, unless that would split a character. */
static bool is_indent_text(const struct unfolder *unfolder, struct span line)
{
	const struct buffer *const unfolded = &unfolder->unfolded;

	return unfolder->version == VERSION_2_1 &&
	       !(line.length > 1 && (line.text[1] & 0xc0) == 0x80 &&
	         unfolded->bytes[unfolded->length - 1] & 0x80);
}

bool unfold_next(struct unfolder *unfolder, struct span *line)
{
	struct buffer *const unfolded = buffer_clear(&unfolder->unfolded);
	struct span more = unfolder->ahead;

	if (more.text == NULL || unfolder->reader->failed)
		return false;
	unfolder->reader->start = unfolder->reader->source->line;
	while (more.length > 0 && span_is_blank(more.text[0]))
		more = span_after(more, 1);
	for (bool is_agent = false;;) {
		const size_t line_start = unfolded->length;

		buffer_add(unfolded, more);
		if (span_trim(more).length > 0)
			unfolder->last_bytes = span_trim(more).length;

		const bool is_soft = !is_agent && take_soft_break(unfolded, line_start);

		check_limits(unfolder);
		if (!reader_next_line(unfolder->reader, unfold_property_bytes, &more))
			more = (struct span){NULL, 0};
		unfolder->ahead = more;

		const bool is_indented = more.length > 0 && span_is_blank(more.text[0]);

		if (more.text == NULL || unfolded->length == 0 ||
		    !(is_indented || more.length == 0 ||
		      (is_soft && !span_starts_with(more, "END:VCARD")) ||
		      goes_on_in_base64(unfolded, more)))
			break;
		/* The indented card of an agent keeps its lines. */
		is_agent |= is_indented && unfolded->length == strlen("AGENT:") &&
		            span_starts_with(buffer_span(unfolded), "AGENT:") &&
		            property_is_bound(more, "BEGIN");
		if (is_indented && (is_soft || is_agent))
			buffer_add_byte(unfolded, '\n');
		if (is_agent)
			more = span_trim(more);
		else if (is_indented && (is_soft || !is_indent_text(unfolder, more)))
			more = span_after(more, 1);
	}
	*line = buffer_span(unfolded);
	return true;
}
