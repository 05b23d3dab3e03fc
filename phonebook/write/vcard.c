#include "phonebook/write/write.h"
#include "text/utf8.h"

/* RFC 2426 asks for lines of at most 75 bytes.  This leaves room for the longest character. */
static const size_t fold_bytes = 75 - 4;

static void add_value(struct buffer *out, struct span value, const char *after,
                      const struct write_style *style)
{
	size_t line_start = out->length;

	while (line_start > 0 && out->bytes[line_start - 1] != '\n')
		line_start--;
	for (size_t size = 1; value.length > 0; value = span_after(value, size)) {
		wchar_t character = (unsigned char)value.text[0];

		size = character < 0x80 ? 1 : utf8_decode(value, &character);
		/* A card has no way to hold one, but a terminal is shown what the book has. */
		if (utf8_is_control(character) && !style->for_terminal) {
			buffer_add_once(style->left_out, span_of("control characters"));
			continue;
		}
		if (out->length - line_start > fold_bytes - strlen(after)) {
			buffer_add_string(out, "\r\n ");
			line_start = out->length - 1;
		}
		if (span_is_one_of(value.text[0], "\\,;"))
			buffer_add_byte(out, '\\');
		buffer_add(out, (struct span){value.text, size});
	}
	buffer_add_string(out, after);
}

void write_card(struct buffer *out, const struct record *record, bool is_last,
                const struct write_style *style)
{
	const bool has_name = record->name.length > 0;

	if (!record->continues) {
		buffer_add_string(out, "BEGIN:VCARD\r\nVERSION:3.0\r\nN:");
		add_value(out, record->surname, has_name ? ";" : ";;;;\r\n", style);
		add_value(out, record->name, has_name ? ";;;\r\n" : "", style);
		buffer_add_string(out, "FN:");
		add_value(out, record->name, has_name ? " " : "", style);
		add_value(out, record->surname, "\r\n", style);
	}
	if (record->number.length > 0) {
		buffer_add_string(out, span_starts_with(record->number, "tel:") ? "TEL;VALUE=text:"
		                                                                : "TEL:");
		add_value(out, record->number, "\r\n", style);
	}
	if (is_last)
		buffer_add_string(out, "END:VCARD\r\n");
}
