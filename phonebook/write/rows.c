#include "phonebook/write/rows.h"

#include "phonebook/grammar/guard.h"
#include "phonebook/grammar/line.h"
#include "phonebook/grammar/number.h"
#include "phonebook/write/losses.h"

typedef void cell_writer(struct buffer *out, struct span field, bool is_number);

static void add_rows(struct buffer *out, const struct contact *contact, cell_writer *add_cell,
                     char separator)
{
	struct span name = contact->name, surname = contact->surname, numbers = contact->numbers;
	struct buffer given = {0};

	if (surname.length + numbers.length == 0)
		return;
	if (contact->flags & CONTACT_GIVEN_ONLY) {
		contact_add_name(&given, contact);
		name = buffer_span(&given);
		surname.length = 0;
	}
	do {
		add_cell(out, name, false);
		buffer_add_byte(out, separator);
		add_cell(out, surname, false);
		buffer_add_byte(out, separator);
		add_cell(out, contact_take_number(&numbers).text, true);
		buffer_add_byte(out, '\n');
	} while (numbers.length > 0);
	buffer_free(&given);
}

static void add_as_it_is(struct buffer *out, struct span field, bool is_number)
{
	(void)is_number;
	buffer_add(out, field);
}

/* Without an apostrophe, it would be read back as several numbers, or perhaps as a heading. */
static bool is_odd_number(struct span field)
{
	struct span rest = field;

	return number_measure(field).digits == 0 || span_has(field, ':') ||
	       number_take_first(&rest).length < field.length;
}

static void add_for_spreadsheet(struct buffer *out, struct span field, bool is_number)
{
	const bool is_guarded =
	    field.length > 0 &&
	    (guard_is_needed(field) || (is_number ? is_odd_number(field) : guard_starts(field)));
	struct span rest = field;

	/* A spreadsheet set for Polish splits at semicolons, and # could start a comment. */
	if (span_take_until(&rest, "\",;#|").length < field.length) {
		line_quote(out, is_guarded ? "'" : "", field);
	} else {
		buffer_add_string(out, is_guarded ? "'" : "");
		buffer_add(out, field);
	}
}

void rows_add_csv(struct buffer *out, const struct contact *contact, struct buffer *left_out)
{
	add_rows(out, contact, add_for_spreadsheet, ',');
	losses_list(left_out, contact);
}

void rows_add_tsv(struct buffer *out, const struct contact *contact, struct buffer *left_out)
{
	(void)left_out;
	add_rows(out, contact, add_as_it_is, '\t');
}
