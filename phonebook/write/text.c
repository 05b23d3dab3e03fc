#include "phonebook/read/layout.h"
#include "phonebook/read/line.h"
#include "phonebook/scan.h"
#include "phonebook/write/encode.h"

enum { quote_name = 1, quote_surname = 2, quote_number = 4 };

/* From the fewest quotes to the most.  The last reads back whatever the fields hold. */
static const unsigned quotings[] = {0, quote_surname, quote_name, quote_name | quote_surname,
                                    quote_name | quote_surname | quote_number};

void encode_quoted(struct buffer *out, const char *start, struct span field)
{
	buffer_add_byte(out, '"');
	buffer_add_string(out, start);
	for (size_t i = 0; i < field.length; i++) {
		if (field.text[i] == '"')
			buffer_add_byte(out, '"');
		buffer_add_byte(out, field.text[i]);
	}
	buffer_add_byte(out, '"');
}

/* Returns the length of the field as written. */
static size_t add_field(struct buffer *out, size_t line_start, struct span field, bool quoted)
{
	if (out->length > line_start && (quoted || field.length > 0))
		buffer_add_byte(out, ' ');

	const size_t start = out->length;

	if (quoted)
		encode_quoted(out, "", field);
	else
		buffer_add(out, field);
	return out->length - start;
}

static bool is_same(struct span read, size_t written, bool quoted)
{
	return read.length == written && line_is_quoted(read) == quoted;
}

/* Adds the line, and returns whether the reader finds the same fields in it. */
static bool try_quoting(struct buffer *out, const struct record *record, unsigned quoting)
{
	const size_t start = out->length;
	const size_t name = add_field(out, start, record->name, quoting & quote_name);
	const size_t surname = add_field(out, start, record->surname, quoting & quote_surname);
	const size_t number = add_field(out, start, record->number, quoting & quote_number);

	if (out->failed || (quoting & quote_number))
		return true;

	const struct span line = scan_after(buffer_span(out), start);
	const struct record read = line_split(line);

	return is_same(read.name, name, quoting & quote_name) &&
	       is_same(read.surname, surname, quoting & quote_surname) &&
	       is_same(read.number, number, false) && read.name.text == line.text &&
	       line.text[0] != '#' && layout_is_text(line);
}

static char *put(char *room, struct span field, char end)
{
	memcpy(room, field.text, field.length);
	room[field.length] = end;
	return room + field.length + 1;
}

static void add_plain_line(struct buffer *out, const struct record *record)
{
	char *end = buffer_reserve(out, record->name.length + record->surname.length +
	                                    record->number.length + 3);

	if (end == NULL)
		return;
	if (record->name.length > 0)
		end = put(end, record->name, ' ');
	end = put(put(end, record->surname, ' '), record->number, '\n');
	out->length = (size_t)(end - out->bytes);
}

void encode_text(struct buffer *out, const struct record *record)
{
	const size_t start = out->length;

	if (record->is_plain) {
		add_plain_line(out, record);
		return;
	}
	for (size_t i = 0; !try_quoting(out, record, quotings[i]); i++)
		out->length = start;
	buffer_add_byte(out, '\n');
}
