#include "phonebook/write/cards.h"

#include "phonebook/card/card.h"
#include "phonebook/card/property.h"

/* RFC 2426 asks for lines of at most this many. */
static const size_t fold_bytes = 75;

/* Returns whether there were any. */
static bool drop_controls(struct buffer *properties)
{
	unsigned char *const bytes = (unsigned char *)properties->bytes;
	const size_t length = properties->length;
	size_t kept = 0;

	for (size_t at = 0; at < length;) {
		const size_t control =
		    bytes[at] >= ' ' && bytes[at] < 0x7f
		        ? 0
		        : property_control_length(span_after(buffer_span(properties), at));

		if (control == 0)
			bytes[kept++] = bytes[at++];
		at += control;
	}
	properties->length = kept;
	return kept < length;
}

/* `room` is that of the first line. */
static void add_folded(struct buffer *out, struct span line, size_t room)
{
	for (; line.length > room; room = fold_bytes - 1) {
		/* A character is not split. */
		while ((line.text[room] & 0xc0) == 0x80)
			room--;
		buffer_add(out, (struct span){line.text, room});
		buffer_add_string(out, "\r\n ");
		line = span_after(line, room);
	}
	buffer_add(out, line);
	buffer_add_string(out, "\r\n");
}

/* A line that ends in BEGIN:VCARD would look cut short and joined, so it gets a fold there. */
static void add_line(struct buffer *out, struct span line)
{
	const char *const begin = property_find_begin(line);

	if (begin == NULL) {
		add_folded(out, line, fold_bytes);
		return;
	}

	const char *const fold = begin + strlen("BEGIN:V");

	add_folded(out, span_between(line.text, fold), fold_bytes);
	buffer_add_byte(out, ' ');
	add_folded(out, span_between(fold, span_end(line)), fold_bytes - 1);
}

void cards_add(struct buffer *out, const struct contact *contact, struct buffer *left_out)
{
	struct buffer properties = {0};

	card_add_properties(&properties, contact);
	if (property_find(contact->properties, "UID").length == 0)
		property_add_text(
		    &properties, "UID", span_of(""),
		    card_make_uid((char[card_uid_bytes]){0}, buffer_span(&properties)));
	if (drop_controls(&properties))
		buffer_add_once(left_out, span_of("control characters"));
	buffer_add_string(out, "BEGIN:VCARD\r\nVERSION:3.0\r\n");
	for (struct span rest = buffer_span(&properties); rest.length > 0;) {
		const struct span line =
		    span_between(rest.text, memchr(rest.text, '\n', rest.length));

		add_line(out, line);
		rest = span_after(rest, line.length + 1);
	}
	buffer_add_string(out, "END:VCARD\r\n");
	buffer_free(&properties);
}
