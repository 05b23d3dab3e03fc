#include "phonebook/read/row.h"

#include "phonebook/guard.h"
#include "phonebook/read/line.h"
#include "phonebook/read/number.h"
#include "phonebook/scan.h"
#include "text/fields.h"

#include <stdio.h>

static struct span value_of(struct row_reader *rows, const struct field *field)
{
	struct span value = field->span;

	if (field->quoted && scan_has(value, '"')) {
		char *const room = buffer_reserve(&rows->value, value.length);

		value = room == NULL ? value : (struct span){room, fields_value(field, room)};
	}
	/* The other way to keep a number as text is the formula ="012". */
	if (scan_starts_with(value, "=\"") && value.length > 3 && scan_end(value)[-1] == '"' &&
	    number_fills((struct span){value.text + 2, value.length - 3}))
		return (struct span){value.text + 2, value.length - 3};
	return span_trim(value);
}

static void warn_once(struct row_reader *rows, const char *message)
{
	if (!rows->warned_once)
		reader_warn(rows->reader, message);
	rows->warned_once = true;
}

/* Google joins numbers with ":::", and people with a line break.  A guarded cell is one. */
static bool add_numbers(struct row_reader *rows, struct span cell)
{
	const char *start = cell.text;

	if (scan_starts_with(cell, "'"))
		return contact_add_number(&rows->contact, guard_remove(cell, true), rows->reader);
	if (scan_is(cell, "-"))
		return true;
	for (struct span rest = cell; rest.length > 0; rest = scan_after(rest, 1)) {
		if (rest.text[0] == 'E' && rest.text > start && scan_starts_with(rest, "E+"))
			reader_warn(rows->reader, "a spreadsheet has rounded this number; "
			                          "format its column as text and enter it again");
		if (rest.text[0] != '\n' && (rest.text[0] != ':' || !scan_starts_with(rest, ":::")))
			continue;
		if (!contact_add_number(&rows->contact, scan_between(start, rest.text),
		                        rows->reader))
			return false;
		rest = scan_after(rest, rest.text[0] == ':' ? 2 : 0);
		start = rest.text + 1;
	}
	return contact_add_number(&rows->contact, scan_between(start, scan_end(cell)),
	                          rows->reader);
}

static bool set_part(struct row_reader *rows, enum contact_part part, struct span cell)
{
	return contact_set(&rows->contact, part, guard_remove(cell, false), rows->reader);
}

static bool looks_dialled(struct span cell, size_t least_digits)
{
	cell = guard_remove(cell, true);
	return number_fills(cell) && scan_count_digits(cell) >= least_digits &&
	       !number_has_date(cell);
}

static void warn_of_column(struct row_reader *rows, size_t column)
{
	char message[128];

	snprintf(message, sizeof message,
	         "column %zu is left out; if it holds telephone numbers, put Phone in its heading",
	         column + 1);
	warn_once(rows, message);
}

static bool take_cell(struct row_reader *rows, struct span cell, const struct header *header,
                      size_t column)
{
	const bool is_extra = column >= header->columns;
	const unsigned role = is_extra ? HEADER_MAYBE_PHONE : header->roles[column];

	if (role < CONTACT_PARTS)
		return set_part(rows, role, cell);
	if (role == HEADER_PHONE ||
	    ((role == HEADER_MAYBE_PHONE || (role == HEADER_UNKNOWN && !header->has_phone)) &&
	     looks_dialled(cell, number_sure_digits)))
		return add_numbers(rows, cell);
	if (role == HEADER_UNKNOWN && looks_dialled(cell, number_full_digits))
		warn_of_column(rows, column);
	rows->contact.has_others |= role != HEADER_ORDINAL;
	return true;
}

static bool finish(struct row_reader *rows)
{
	if (rows->value.failed)
		return error_no_memory(rows->reader->error);
	return contact_finish(&rows->contact, rows->reader);
}

bool row_read_by_header(struct row_reader *rows, struct span row, const struct header *header)
{
	struct fields fields = {row, rows->separator, false};
	size_t column = 0, filled = 0;

	for (struct field field; fields_next(&fields, &field); column++) {
		if (field.span.length == 0)
			continue;
		filled = column + 1;
		if (!take_cell(rows, value_of(rows, &field), header, column))
			return false;
	}
	if (filled > header->columns)
		reader_warn(rows->reader, "the row has more fields than the header; "
		                          "put a field that holds the separator in quotes");
	return finish(rows);
}

/* A count has few digits and no leading zero, and the true number comes later. */
static bool starts_with_ordinal(struct row_reader *rows, struct span row)
{
	struct fields fields = {row, rows->separator, false};
	struct field field;

	fields_next(&fields, &field);

	const size_t digits = scan_count_digits(field.span);

	if (digits == 0 || digits >= number_sure_digits + 2 * (size_t)rows->numbered ||
	    field.span.text[0] == '0' ||
	    field.span.length != digits + (scan_end(field.span)[-1] == '.'))
		return false;
	while (!rows->numbered && fields_next(&fields, &field))
		rows->numbered = number_fills(guard_remove(field.span, true));
	return rows->numbered;
}

static bool looks_like_email(struct span cell)
{
	return cell.text[0] != '@' && scan_has(cell, '@') && scan_has(cell, '.') &&
	       !scan_has(cell, ' ');
}

/* The name is the first one or two cells of text that no number parts. */
static bool take_by_look(struct row_reader *rows, struct span cell, size_t *names)
{
	const struct span bare = guard_remove(cell, true);

	if ((number_fills(bare) &&
	     !(number_has_date(bare) && bare.length == sizeof "2000-01-31" - 1)) ||
	    (*names >= 2 && scan_count_digits(line_split(bare).number) >= number_full_digits)) {
		*names = *names > 0 ? 3 : 0;
		return add_numbers(rows, cell);
	}
	if (*names == 0 || (*names == 1 && !looks_like_email(cell)))
		return set_part(rows, (*names)++ == 0 ? CONTACT_NAME : CONTACT_SURNAME, cell);
	if (*names == 2 && !looks_like_email(cell))
		warn_once(rows,
		          "the first two columns of text are taken for the name and the surname; "
		          "if they are not, add a header such as Name,Surname,City,Phone");
	rows->contact.has_others = true;
	return true;
}

bool row_read_by_look(struct row_reader *rows, struct span row)
{
	struct fields fields = {row, rows->separator, false};
	const size_t count = rows->reader->book->count;
	struct field field;
	size_t names = 0;

	if (starts_with_ordinal(rows, row))
		fields_next(&fields, &field);
	while (fields_next(&fields, &field)) {
		const struct span cell = value_of(rows, &field);

		if (cell.length > 0 && !take_by_look(rows, cell, &names))
			return false;
	}

	const bool has_number = rows->contact.numbers.length > 0;

	if (!finish(rows))
		return false;
	if (!has_number && rows->reader->book->count > count)
		reader_warn(rows->reader, "no number on this line");
	return true;
}

void row_reader_free(struct row_reader *rows)
{
	contact_free(&rows->contact);
	buffer_free(&rows->value);
}
