#include "phonebook/scan.h"
#include "phonebook/write/encode.h"

/* RFC 2426 asks for lines of at most 75 bytes.  This leaves room for the longest character. */
static const size_t fold_bytes = 75 - 4;

struct line {
	struct buffer *out;
	size_t start;
};

static struct line begin(struct buffer *out, const char *name)
{
	const struct line line = {out, out->length};

	buffer_add_string(out, name);
	return line;
}

static void add_value(struct line *line, struct span value, const char *after)
{
	for (size_t i = 0; i < value.length; i++) {
		if (line->out->length - line->start > fold_bytes - strlen(after) &&
		    (value.text[i] & 0xc0) != 0x80) {
			buffer_add_string(line->out, "\r\n");
			*line = begin(line->out, " ");
		}
		if (scan_is_one_of(value.text[i], "\\,;"))
			buffer_add_byte(line->out, '\\');
		buffer_add_byte(line->out, value.text[i]);
	}
	buffer_add_string(line->out, after);
}

static void add_names(struct buffer *out, const struct record *record)
{
	struct line line = begin(out, "N:");

	add_value(&line, record->surname, record->name.length > 0 ? ";" : ";;;;\r\n");
	if (record->name.length > 0)
		add_value(&line, record->name, ";;;\r\n");
	line = begin(out, "FN:");
	add_value(&line, record->name, record->name.length > 0 ? " " : "");
	add_value(&line, record->surname, "\r\n");
}

void encode_vcard(struct buffer *out, const struct record *record, bool is_last)
{
	if (!record->continues) {
		buffer_add_string(out, "BEGIN:VCARD\r\nVERSION:3.0\r\n");
		add_names(out, record);
	}
	if (record->number.length > 0) {
		struct line line = begin(
		    out, scan_starts_with(record->number, "tel:") ? "TEL;VALUE=text:" : "TEL:");

		add_value(&line, record->number, "\r\n");
	}
	if (is_last)
		buffer_add_string(out, "END:VCARD\r\n");
}
