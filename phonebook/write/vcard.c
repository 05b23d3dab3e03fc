#include "phonebook/write/write.h"
#include "text/utf8.h"

/* RFC 2426 asks for lines of at most 75 bytes.  This leaves room for the longest character. */
static const size_t fold_bytes = 75 - 4;

struct card {
	struct buffer *out;
	const struct write_style *style;
	size_t line_start;
};

static void begin(struct card *card, const char *start)
{
	card->line_start = card->out->length;
	buffer_add_string(card->out, start);
}

static void add_value(struct card *card, struct span value, const char *after)
{
	for (size_t size = 1; value.length > 0; value = span_after(value, size)) {
		wchar_t character = (unsigned char)value.text[0];

		size = character < 0x80 ? 1 : utf8_decode(value, &character);
		/* A card has no way to hold one, but a terminal is shown what the book has. */
		if (utf8_is_control(character) && !card->style->for_terminal) {
			buffer_add_once(card->style->left_out, span_of("control characters"));
			continue;
		}
		if (card->out->length - card->line_start > fold_bytes - strlen(after)) {
			buffer_add_string(card->out, "\r\n");
			begin(card, " ");
		}
		if (span_is_one_of(value.text[0], "\\,;"))
			buffer_add_byte(card->out, '\\');
		buffer_add(card->out, (struct span){value.text, size});
	}
	buffer_add_string(card->out, after);
}

void write_card(struct buffer *out, const struct record *record, bool is_last,
                const struct write_style *style)
{
	struct card card = {out, style, 0};
	const bool has_name = record->name.length > 0;

	if (!record->continues) {
		buffer_add_string(out, "BEGIN:VCARD\r\nVERSION:3.0\r\n");
		begin(&card, "N:");
		add_value(&card, record->surname, has_name ? ";" : ";;;;\r\n");
		add_value(&card, record->name, has_name ? ";;;\r\n" : "");
		begin(&card, "FN:");
		add_value(&card, record->name, has_name ? " " : "");
		add_value(&card, record->surname, "\r\n");
	}
	if (record->number.length > 0) {
		begin(&card, span_starts_with(record->number, "tel:") ? "TEL;VALUE=text:" : "TEL:");
		add_value(&card, record->number, "\r\n");
	}
	if (is_last)
		buffer_add_string(out, "END:VCARD\r\n");
}
