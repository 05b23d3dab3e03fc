#include "phonebook/grammar/grammar.h"
#include "phonebook/read/read.h"
#include "phonebook/write/write.h"

enum { quote_name = 1, quote_surname = 2, quote_number = 4 };

/* From the fewest quotes to the most.  The last reads back whatever the fields hold. */
static const unsigned quotings[] = {0, quote_surname, quote_name, quote_name | quote_surname,
                                    quote_name | quote_surname | quote_number};

/* Returns the length of the field as written. */
static size_t add_field(struct buffer *out, struct span field, bool quoted)
{
	if (out->length > 0 && (quoted || field.length > 0))
		buffer_add_byte(out, ' ');

	const size_t start = out->length;

	if (quoted)
		line_quote(out, "", field);
	else
		buffer_add(out, field);
	return out->length - start;
}

static bool is_same(struct span read, size_t written, bool quoted)
{
	return read.length == written && line_is_quoted(read) == quoted;
}

/* Makes the line, and returns whether the reader finds the same fields in it. */
static bool try_quoting(struct buffer *out, const struct record *record, unsigned quoting)
{
	out->length = 0;

	const size_t name = add_field(out, record->name, quoting & quote_name);
	const size_t surname = add_field(out, record->surname, quoting & quote_surname);
	const size_t number = add_field(out, record->number, quoting & quote_number);

	if (record->is_plain || (quoting & quote_number))
		return true;

	const struct span line = buffer_span(out);
	const struct record read = line_split(line);

	return is_same(read.name, name, quoting & quote_name) &&
	       is_same(read.surname, surname, quoting & quote_surname) &&
	       is_same(read.number, number, false) && read.name.text == line.text &&
	       detect_is_text(line);
}

void write_line(struct buffer *out, const struct record *record)
{
	for (const unsigned *quoting = quotings; !try_quoting(out, record, *quoting);)
		quoting++;
	buffer_add_byte(out, '\n');
}
