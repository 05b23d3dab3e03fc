#include "phonebook/read/row.h"

#include "phonebook/guard.h"
#include "phonebook/read/line.h"
#include "phonebook/read/number.h"
#include "phonebook/scan.h"
#include "text/fields.h"

#include <stdio.h>

static const size_t first_rows = 100;

/* A table may go on counting from another, but five digits are a telephone number. */
static const uint64_t highest_first_count = 9999;

bool row_is_among_first(const struct row_reader *rows)
{
	return rows->count < first_rows;
}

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

/* A spreadsheet shows a long number as 4.86E+10, and saves what it shows. */
static bool is_rounded(struct span cell)
{
	if (cell.length < 2 || !scan_is_digit(cell.text[0]) ||
	    !scan_is_one_of(cell.text[1], ".,Ee"))
		return false;
	for (size_t at = 1; at + 1 < cell.length; at++)
		if (scan_is_one_of(cell.text[at], "Ee"))
			return cell.text[at + 1] == '+' || scan_is_digit(cell.text[at + 1]);
	return false;
}

/* Google joins numbers with ":::", and people with a line break.  A guarded cell is one. */
static bool add_numbers(struct row_reader *rows, struct span cell)
{
	const char *start = cell.text;

	if (scan_starts_with(cell, "'"))
		return contact_add_number(&rows->contact, guard_remove(cell, true), rows->reader);
	if (scan_is(cell, "-"))
		return true;
	if (cell.length > 0 && scan_count_digits(cell) == 0)
		reader_warn(rows->reader, "a number in this row has no digits");
	if (is_rounded(cell))
		reader_warn(rows->reader, "a spreadsheet has rounded this number; "
		                          "format its column as text and enter it again");
	for (struct span rest = cell; rest.length > 0; rest = scan_after(rest, 1)) {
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
	       !number_is_date(cell);
}

/* A count has no leading zero, is not far above its line's, and the true number comes later. */
static bool starts_with_ordinal(struct row_reader *rows, struct span row)
{
	struct fields fields = {row, rows->separator, false};
	const uint64_t most = highest_first_count + rows->reader->start;
	bool numbered = rows->numbered;
	struct field field;
	uint64_t count = 0;
	size_t digits = 0;

	fields_next(&fields, &field);
	while (digits < field.span.length && scan_is_digit(field.span.text[digits]) &&
	       count <= most)
		count = 10 * count + (uint64_t)(field.span.text[digits++] - '0');
	if (digits == 0 || count > most || (field.span.text[0] == '0' && digits > 1) ||
	    field.span.length != digits + (scan_end(field.span)[-1] == '.'))
		return false;
	while (!numbered && fields_next(&fields, &field))
		numbered = number_fills(guard_remove(field.span, true));
	rows->numbered |= numbered && row_is_among_first(rows);
	return numbered;
}

static void warn_of_column(struct row_reader *rows, size_t column)
{
	char message[128];

	if (rows->warned_of_column[column])
		return;
	rows->warned_of_column[column] = true;
	snprintf(message, sizeof message,
	         "column %zu is left out; if it holds telephone numbers, put Phone in its heading",
	         column + 1);
	reader_warn(rows->reader, message);
}

static bool take_cell(struct row_reader *rows, struct span cell, const struct header *header,
                      size_t column)
{
	const bool is_extra = column >= header->columns;
	const unsigned role = is_extra ? HEADER_MAYBE_PHONE : header->roles[column];

	if (role < CONTACT_PARTS)
		return set_part(rows, role, cell);

	const bool is_likely =
	    role == HEADER_MAYBE_PHONE ||
	    (role == HEADER_UNKNOWN && (!header->has_phone || scan_starts_with(cell, "+")));

	if (role == HEADER_PHONE || (is_likely && looks_dialled(cell, number_sure_digits)))
		return add_numbers(rows, cell);
	if ((role == HEADER_UNKNOWN && looks_dialled(cell, number_full_digits)) ||
	    (role == HEADER_MAYBE_PHONE && !is_extra && looks_dialled(cell, number_least_digits)))
		warn_of_column(rows, column);
	rows->contact.has_others |= role != HEADER_ORDINAL;
	return true;
}

static bool finish(struct row_reader *rows)
{
	rows->count++;
	if (rows->value.failed)
		return error_no_memory(rows->reader->error);
	return contact_finish(&rows->contact, rows->reader);
}

bool row_read_by_header(struct row_reader *rows, struct span row, const struct header *header)
{
	struct fields fields = {row, rows->separator, false};
	const bool is_counted = header->roles[0] >= HEADER_MAYBE_PHONE &&
	                        header->roles[0] != HEADER_OTHER && starts_with_ordinal(rows, row);
	size_t column = 0, filled = 0;
	bool has_number_for_name = false;

	for (struct field field; fields_next(&fields, &field); column++) {
		if (field.span.length == 0 || (column == 0 && is_counted))
			continue;
		filled = column + 1;
		if (!take_cell(rows, value_of(rows, &field), header, column))
			return false;
		has_number_for_name |=
		    column < header->columns && header->roles[column] <= CONTACT_SURNAME_FIRST &&
		    field.span.text[0] != '\'' && number_is_within(field.span, rows->separator);
	}
	if (has_number_for_name && rows->contact.numbers.length == 0)
		reader_warn(rows->reader, "a number stands in the place of a name; "
		                          "give the row the same columns as the header");
	if (filled > header->columns)
		reader_warn(rows->reader, "the row has more fields than the header; "
		                          "put a field that holds the separator in quotes");
	return finish(rows);
}

static bool looks_like_email(struct span cell)
{
	return cell.text[0] != '@' && scan_has(cell, '@') && scan_has(cell, '.') &&
	       !scan_has(cell, ' ');
}

/* How far a row without a header has got.  The name is one or two cells that no number parts. */
enum progress { BEFORE_NAME, AFTER_NAME, AFTER_SURNAME, AFTER_NUMBER };

static bool is_number_by_look(struct span cell, enum progress progress, bool is_last)
{
	const struct span bare = guard_remove(cell, true);

	if (looks_dialled(cell, number_least_digits))
		return true;
	if (is_last && progress != AFTER_NUMBER && number_is_bare(bare))
		return true;
	/* As in "tel. 555 123 456". */
	return progress >= AFTER_SURNAME && !number_has_date(bare) &&
	       scan_count_digits(line_split(bare).number) >= number_full_digits;
}

static void warn_of_names(struct row_reader *rows)
{
	if (!rows->warned_of_names)
		reader_warn(rows->reader,
		            "the first two columns of text are taken for the name and the surname; "
		            "if they are not, add a header such as Name,Surname,City,Phone");
	rows->warned_of_names = true;
}

static bool take_text_by_look(struct row_reader *rows, struct span cell, size_t column,
                              enum progress *progress)
{
	if (*progress == BEFORE_NAME && (column == 0 || column != rows->surname_column)) {
		*progress = AFTER_NAME;
		return set_part(rows, CONTACT_NAME, cell);
	}
	if (*progress == BEFORE_NAME || (*progress == AFTER_NAME && !looks_like_email(cell))) {
		const struct span name = buffer_span(&rows->contact.parts[CONTACT_NAME]);

		/* A run of them is more likely whole names, with a town or a note next. */
		rows->long_names = scan_has(name, ' ') ? rows->long_names + 1 : 0;
		if (rows->long_names > 1)
			warn_of_names(rows);
		*progress = AFTER_SURNAME;
		if (row_is_among_first(rows))
			rows->surname_column = column;
		return set_part(rows, CONTACT_SURNAME, cell);
	}
	if (*progress == AFTER_SURNAME && !looks_like_email(cell))
		warn_of_names(rows);
	rows->contact.has_others = true;
	return true;
}

static bool take_cells_by_look(struct row_reader *rows, struct span row)
{
	struct fields fields = {row, rows->separator, false};
	enum progress progress = BEFORE_NAME;
	struct field field;

	if (starts_with_ordinal(rows, row))
		fields_next(&fields, &field);
	for (size_t column = 0; fields_next(&fields, &field); column++) {
		const struct span cell = value_of(rows, &field);
		const bool is_number = is_number_by_look(cell, progress, fields.done);

		if (is_number && progress != BEFORE_NAME)
			progress = AFTER_NUMBER;
		if (cell.length > 0 &&
		    !(is_number ? add_numbers(rows, cell)
		                : take_text_by_look(rows, cell, column, &progress)))
			return false;
	}
	return true;
}

bool row_read_by_look(struct row_reader *rows, struct span row)
{
	const size_t count = rows->reader->book->count;

	if (!take_cells_by_look(rows, row))
		return false;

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
