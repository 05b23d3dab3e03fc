#include "phonebook/grammar/grammar.h"
#include "phonebook/read/table.h"
#include "text/fields.h"

/* A table may go on counting from another, but five digits are a telephone number. */
static const uint64_t highest_first_count = 9999;

static const char *const unheaded = "columns with no heading";
static const char *const by_look =
    "no heading is known to mean a number, so what looks like one is taken; head the right columns Phone";
static const char *const by_position = "the first two columns of text are taken for the name and "
                                       "the surname; if they are not, add a header";

static struct span value_of(struct table *table, const struct field *field)
{
	struct span value = field->span;

	if (field->quoted && span_has(value, '"')) {
		char *const room = buffer_reserve(&table->reader->line, value.length);

		value = (struct span){room, fields_value(field, room)};
	}
	/* The other way to keep a number as text is the formula ="012". */
	if (span_starts_with(value, "=\"") && value.length > 3 && span_end(value)[-1] == '"' &&
	    number_fills((struct span){value.text + 2, value.length - 3}, number_least_digits))
		return (struct span){value.text + 2, value.length - 3};
	return span_trim(value);
}

/* A spreadsheet shows a long number as 4.86E+10, and saves what it shows. */
static bool is_rounded(struct span cell)
{
	const struct span start = span_take_until(&cell, "Ee");

	return cell.length > 1 && span_is_digit(start.text[0]) &&
	       span_is_one_of(start.text[1], ".,Ee") && span_is_one_of(cell.text[1], "+0123456789");
}

/* Google joins numbers with ":::", and people with a line break.  A cell after ' is one. */
static void add_numbers(struct table *table, struct span cell)
{
	const bool is_guarded = span_take(&cell, "'");
	const char *start = cell.text;

	if (!is_guarded && (cell.length == 0 || span_is(cell, "-")))
		return;
	if (!is_guarded && number_count_digits(cell) == 0)
		reader_warn(table->reader, "a number in this row has no digits");
	if (!is_guarded && is_rounded(cell))
		reader_warn(table->reader, "a spreadsheet has rounded this number; "
		                           "format its column as text and enter it again");
	for (const char *end; !is_guarded && cell.length > 0; span_take(&cell, ":")) {
		end = span_end(span_take_until(&cell, "\n:"));
		if (span_take(&cell, "\n") || span_take(&cell, ":::")) {
			contact_add_number(&table->contact, span_between(start, end));
			start = cell.text;
		}
	}
	contact_add_number(&table->contact, span_between(start, span_end(cell)));
}

static bool looks_dialled(struct span cell, size_t least_digits)
{
	return number_fills(cell, least_digits) &&
	       !number_is_date(span_after(cell, span_starts_with(cell, "'")));
}

static void set_part(struct table *table, enum contact_part part, struct span cell)
{
	contact_set(&table->contact, part,
	            span_after(cell, span_starts_with(cell, "'") && guard_is_needed(cell)));
}

/* A row's number has no leading zero, is not far above its line's, and precedes a telephone's. */
static bool starts_with_ordinal(struct table *table, struct span row)
{
	struct fields fields = {row, table->separator, false};
	const uint64_t most = highest_first_count + table->reader->start;
	struct field field;
	uint64_t count = 0;
	size_t digits = 0;

	fields_next(&fields, &field);
	while (digits < field.span.length && span_is_digit(field.span.text[digits]) &&
	       count <= most)
		count = 10 * count + (uint64_t)(field.span.text[digits++] - '0');
	if (digits == 0 || count > most || (field.span.text[0] == '0' && digits > 1) ||
	    field.span.length != digits + (span_end(field.span)[-1] == '.'))
		return false;
	while (!table->numbered && fields_next(&fields, &field))
		table->numbered = number_fills(field.span, number_least_digits);
	return table->numbered;
}

static void take_cell(struct table *table, struct span cell, size_t column, struct span heading)
{
	const bool is_extra = column >= table->header.columns;
	const unsigned role = is_extra ? HEADER_MAYBE_PHONE : table->header.roles[column];
	const bool is_unknown = role >= HEADER_ABOUT_PHONE;
	const bool is_guess = is_unknown && !table->header.has_phone;
	const bool is_likely =
	    role == HEADER_MAYBE_PHONE || is_guess || (is_unknown && span_starts_with(cell, "+"));

	if (role < CONTACT_PARTS) {
		set_part(table, role, cell);
	} else if (role == HEADER_PHONE || (is_likely && looks_dialled(cell, number_sure_digits))) {
		add_numbers(table, cell);
		if (is_guess)
			reader_warn_once(table->reader, by_look);
	} else if (role != HEADER_ORDINAL) {
		struct error warning;

		buffer_add_once(&table->contact.dropped,
		                heading.length > 0 ? heading : span_of(unheaded));
		if (is_extra || role == HEADER_OTHER ||
		    !looks_dialled(cell, is_unknown ? number_full_digits : number_least_digits))
			return;
		error_set(&warning, 0, "column %zu is left out; if it holds numbers, head it Phone",
		          column + 1);
		reader_warn_once(table->reader, warning.message);
	}
}

void row_read_by_header(struct table *table, struct span row)
{
	const struct header *const header = &table->header;
	struct fields fields = {row, table->separator, false};
	struct fields headings = {buffer_span(&table->header_text), table->separator, false};
	const bool is_counted = header->roles[0] >= HEADER_MAYBE_PHONE &&
	                        header->roles[0] != HEADER_OTHER && starts_with_ordinal(table, row);
	size_t column = 0, filled = 0;
	bool has_number_for_name = false;

	for (struct field field, heading; fields_next(&fields, &field); column++) {
		heading.span.length = 0;
		fields_next(&headings, &heading);
		if (field.span.length == 0 || (column == 0 && is_counted))
			continue;
		filled = column + 1;
		take_cell(table, value_of(table, &field), column, heading.span);
		has_number_for_name |=
		    column < header->columns && header->roles[column] <= CONTACT_SURNAME_FIRST &&
		    field.span.text[0] != '\'' && number_is_within(field.span, table->separator);
	}
	if (has_number_for_name && table->contact.numbers.length == 0)
		reader_warn(table->reader, "a number stands in the place of a name; "
		                           "give the row the same columns as the header");
	if (filled > header->columns)
		reader_warn(table->reader, "the row has more fields than the header; "
		                           "put a field that holds the separator in quotes");
	contact_finish(&table->contact);
}

/* How far a row without a header has got.  The name is one cell, or two side by side. */
enum progress { BEFORE_NAME, AFTER_NAME, AFTER_SURNAME, AFTER_NUMBER };

static bool is_number_by_look(struct span cell, enum progress progress, bool is_last)
{
	if (looks_dialled(cell, number_least_digits) ||
	    (is_last && progress != AFTER_NUMBER && number_fills(cell, 1)))
		return true;
	span_take(&cell, "'");
	/* As in "tel. 555 123 456". */
	return progress >= AFTER_SURNAME && !number_has_date(cell) &&
	       number_count_digits(line_split(cell).number) >= number_full_digits;
}

static enum progress take_text_by_look(struct table *table, struct span cell, size_t column,
                                       enum progress progress)
{
	const bool is_email = cell.text[0] != '@' && span_has(cell, '@') && span_has(cell, '.') &&
	                      !span_has(cell, ' ');
	const bool is_surname = progress == BEFORE_NAME || (progress == AFTER_NAME && !is_email);

	if (progress == BEFORE_NAME && (column == 0 || column != table->surname_column)) {
		set_part(table, CONTACT_NAME, cell);
		return AFTER_NAME;
	}
	if (is_surname) {
		const struct span name = buffer_span(&table->contact.parts[CONTACT_NAME]);

		/* A run of them is more likely whole names, with a town or a note next. */
		table->long_names = span_has(name, ' ') ? table->long_names + 1 : 0;
		table->surname_column = column;
		set_part(table, CONTACT_SURNAME, cell);
	} else {
		buffer_add_once(&table->contact.dropped,
		                span_of(is_email ? "e-mail addresses" : unheaded));
	}
	if (is_surname ? table->long_names > 1 : progress == AFTER_SURNAME && !is_email)
		reader_warn_once(table->reader, by_position);
	return is_surname ? AFTER_SURNAME : progress;
}

void row_read_by_look(struct table *table, struct span row)
{
	struct fields fields = {row, table->separator, false};
	enum progress progress = BEFORE_NAME;
	struct field field;

	if (starts_with_ordinal(table, row))
		fields_next(&fields, &field);
	for (size_t column = 0; fields_next(&fields, &field); column++) {
		const struct span cell = value_of(table, &field);

		if (is_number_by_look(cell, progress, fields.done)) {
			add_numbers(table, cell);
			progress = progress == BEFORE_NAME ? BEFORE_NAME : AFTER_NUMBER;
		} else if (cell.length > 0) {
			progress = take_text_by_look(table, cell, column, progress);
		}
	}

	const bool has_number = table->contact.numbers.length > 0;

	if (contact_finish(&table->contact) && !has_number)
		reader_warn(table->reader, "no number on this line");
}
