#include "phonebook/write/lines.h"

#include "phonebook/grammar/line.h"
#include "phonebook/read/layout.h"

enum { quote_name = 1, quote_surname = 2, quote_number = 4 };

/* From the fewest quotes to the most.  The last reads back whatever the fields hold. */
static const unsigned quotings[] = {0, quote_surname, quote_name, quote_name | quote_surname,
                                    quote_name | quote_surname | quote_number};

struct span lines_shown_label(struct span label)
{
	if (label.length > 0 &&
	    (span_is_one_of(span_end(label)[-1], ".:") || span_is(label, "tel")))
		label.length = 0;
	return label;
}

/* Returns the length of the field as written, in the line that begins at `start`. */
static size_t add_field(struct buffer *out, size_t start, struct span field, bool quoted)
{
	if (field.length == 0 && !quoted)
		return 0;
	if (out->length > start)
		buffer_add_byte(out, ' ');

	const size_t length = out->length;

	if (quoted)
		line_quote(out, "", field);
	else
		buffer_add(out, field);
	return out->length - length;
}

static bool is_same(struct span read, size_t written, bool quoted)
{
	return read.length == written && line_is_quoted(read) == quoted;
}

/* Makes the line from `start` on, and returns whether the reader finds the same fields in it. */
static bool try_quoting(struct buffer *out, size_t start, const struct contact *contact,
                        struct contact_number number, unsigned quoting)
{
	out->length = start;

	const size_t name = add_field(out, start, contact->name, quoting & quote_name);
	const size_t surname = add_field(out, start, contact->surname, quoting & quote_surname);

	if (number.label.length > 0 && !(quoting & quote_number))
		add_field(out, start, lines_shown_label(number.label), false);

	const size_t digits = add_field(out, start, number.text, quoting & quote_number);

	if ((contact->flags & CONTACT_PLAIN) || (quoting & quote_number))
		return true;

	const struct span text = span_after(buffer_span(out), start);
	const struct line read = line_split(text);

	return is_same(read.name, name, quoting & quote_name) &&
	       is_same(read.surname, surname, quoting & quote_surname) &&
	       is_same(read.number, digits, false) && read.name.text == text.text &&
	       layout_is_text(text);
}

void lines_add_text(struct buffer *out, const struct contact *contact, struct buffer *left_out)
{
	(void)left_out;
	for (struct span numbers = contact->numbers;
	     contact->surname.length + numbers.length > 0;) {
		const struct contact_number number = contact_take_number(&numbers);
		const size_t start = out->length;

		for (const unsigned *quoting = quotings;
		     !try_quoting(out, start, contact, number, *quoting);)
			quoting++;
		buffer_add_byte(out, '\n');
		if (numbers.length == 0)
			break;
	}
}
