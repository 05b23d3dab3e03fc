#include "phonebook/read/look.h"

#include "phonebook/grammar/number.h"
#include "phonebook/read/cell.h"

static const char *const unheaded = "columns with no heading";
static const char *const by_position = "the first two columns of text are taken for the name and "
                                       "the surname; if they are not, add a header";
static const char *const as_postal = "a short number beside a long one is taken for a postal code, "
                                     "and is left out; if it is not one, add a header";

/* How far a row has got.  The name is one cell, or two side by side. */
enum progress { BEFORE_NAME, AFTER_NAME, AFTER_SURNAME, AFTER_NUMBER };

static bool is_number(struct span cell, enum progress progress, bool is_last)
{
	if (cell_looks_dialled(cell, number_least_digits) ||
	    (is_last && progress != AFTER_NUMBER && number_fills(cell, 1)))
		return true;
	span_take(&cell, "'");

	const struct span number = line_split(cell).number;

	/* As in "tel. 555 123 456". */
	return progress >= AFTER_SURNAME && !number_has_date(cell) &&
	       number_count_digits(number) >= number_full_digits && !number_is_postal(number);
}

/* India, China and Russia have postal codes of six digits.  So have old numbers. */
static bool is_postal(const struct table *table, struct span cell)
{
	const bool follows_address = table->draft.dropped.length > 0;

	return number_is_postal(cell) || (follows_address && cell.length == strlen("110001") &&
	                                  number_count_digits(cell) == cell.length);
}

static bool has_long_number(const struct table *table)
{
	for (size_t i = 0; i < table->cell_count; i++)
		if (cell_looks_dialled(table->cells[i], number_full_digits) &&
		    !number_is_postal(table->cells[i]))
			return true;
	return false;
}

static void take_surname(struct table *table, struct span cell, size_t column)
{
	/* A run of long names is more likely whole names, with a town or a note next. */
	const bool is_long = span_has(buffer_span(&table->draft.parts[DRAFT_NAME]), ' ');

	table->long_names = is_long ? table->long_names + 1 : 0;
	if (table->long_names > 1)
		reader_warn_once(table->reader, by_position);
	if (!table_is_settled(table))
		table->surname_column = column;
	draft_set(&table->draft, DRAFT_SURNAME, cell_unguard(cell));
}

static enum progress take_text(struct table *table, struct span cell, size_t column,
                               enum progress progress)
{
	const bool is_address = span_has(cell, ' ') && number_count_digits(cell) > 0;

	if (progress == BEFORE_NAME && (column == 0 || column != table->surname_column)) {
		draft_set(&table->draft, DRAFT_NAME, cell_unguard(cell));
		return AFTER_NAME;
	}
	if (progress != BEFORE_NAME && cell_is_email(cell)) {
		cell_add_emails(&table->draft, cell, span_of(""));
		return progress;
	}
	if (progress == BEFORE_NAME ||
	    (progress == AFTER_NAME &&
	     !(is_address && span_has(buffer_span(&table->draft.parts[DRAFT_NAME]), ' ')))) {
		take_surname(table, cell, column);
		return AFTER_SURNAME;
	}
	buffer_add_once(&table->draft.dropped, span_of(unheaded));
	if (progress == AFTER_SURNAME && !is_address)
		reader_warn_once(table->reader, by_position);
	return progress == AFTER_NAME ? AFTER_SURNAME : progress;
}

void look_read(struct table *table)
{
	const bool may_have_codes = has_long_number(table);
	struct cell_context context = cell_no_context;
	enum progress progress = BEFORE_NAME;

	for (size_t column = table_row_is_counted(table); column < table->cell_count; column++) {
		const struct span cell = table->cells[column];

		if (may_have_codes && cell_is_country_code(cell)) {
			context.country_code = span_after(cell, cell.text[0] == '\'');
		} else if (may_have_codes && progress != BEFORE_NAME && is_postal(table, cell)) {
			buffer_add_once(&table->draft.dropped, span_of(unheaded));
			reader_warn_once(table->reader, as_postal);
			progress = progress == AFTER_NAME ? AFTER_NUMBER : progress;
		} else if (is_number(cell, progress, column + 1 == table->cell_count)) {
			cell_add_numbers(&table->draft, cell, context);
			progress = progress == BEFORE_NAME ? BEFORE_NAME : AFTER_NUMBER;
		} else if (cell.length > 0) {
			progress = take_text(table, cell, column, progress);
		}
	}

	const bool has_number = table->draft.numbers.length > 0;

	/* Where the row has a cell for the surname, and that is empty, the name is a given one. */
	table->draft.is_name_whole =
	    table->surname_column == 0 || table_cell(table, table->surname_column).length > 0;
	if (cell_finish_row(&table->draft, cell_no_extras) && !has_number)
		reader_warn(table->reader, "no number on this line");
}
