#include "phonebook/read/look.h"

#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/cell.h"

static const char *const unheaded = "columns with no heading";
static const char *const by_position = "the first two columns of text are taken for the name and "
                                       "the surname; if they are not, add a header";
static const char *const as_postal = "a short number beside a long one is taken for a postal code, "
                                     "and is left out; if it is not one, add a header";
static const char *const as_whole = "a name with a comma is taken for the surname and the name; "
                                    "if the next cell is the surname, add a header";
static const char *const as_number =
    "a number that may be a postal code is kept; if it is one, add a header";

/* How far a row has got.  The name is one cell, or two side by side. */
enum progress { BEFORE_NAME, AFTER_NAME, AFTER_SURNAME, AFTER_NUMBER };

static bool is_number(struct span cell, enum progress progress, bool is_last)
{
	if (progress != BEFORE_NAME)
		label_take_first(&cell);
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
static bool has_six_digits(struct span cell)
{
	return cell.length == strlen("110001") && number_count_digits(cell) == cell.length;
}

static bool has_long_number(const struct table *table)
{
	for (size_t i = 0; i < table->cell_count; i++)
		if (cell_looks_dialled(table->cells[i], number_full_digits) &&
		    !number_is_postal(table->cells[i]))
			return true;
	return false;
}

/* Returns whether the cell is taken for a postal code. */
static bool take_postal(struct table *table, size_t column, bool beside_long_number)
{
	const struct span cell = table->cells[column];
	const bool follows_address = table->draft.dropped.length > 0;
	const bool has_shape = number_is_postal(cell) || (follows_address && has_six_digits(cell));

	if (!has_shape || !(beside_long_number || column + 1 == table->postal_end)) {
		/* An empty cell at the end may be that of a missing number. */
		if (has_shape
		        ? follows_address || table_cell(table, table->cell_count - 1).length == 0
		        : beside_long_number && has_six_digits(cell))
			reader_warn_once(table->reader, as_number);
		return false;
	}
	if (!table_is_settled(table))
		table->postal_end = column + 1;
	buffer_add_once(&table->draft.dropped, span_of(unheaded));
	reader_warn_once(table->reader, as_postal);
	return true;
}

static bool has_name_of_words(const struct table *table)
{
	return span_has(buffer_span(&table->draft.parts[DRAFT_NAME]), ' ');
}

/* As "Lee, Ann" is, or "Ann Lee" before an address. */
static bool has_whole_name(const struct table *table, bool is_before_address)
{
	return span_has(buffer_span(&table->draft.parts[DRAFT_NAME]), ',') ||
	       (is_before_address && has_name_of_words(table));
}

/* Labels stand before their numbers, unless the row ends in one. */
static bool has_labels_last(const struct table *table)
{
	size_t count = table->cell_count;

	while (count > 1 && table->cells[count - 1].length == 0)
		count--;
	return label_is_written(table->cells[count - 1]);
}

/* After a name of one word, Home or Praca may be the surname. */
static bool is_label_before(const struct table *table, size_t column, enum progress progress)
{
	const struct span cell = table->cells[column];

	return progress != BEFORE_NAME && label_is_written(cell) &&
	       cell_looks_dialled(table_cell(table, column + 1), number_least_digits) &&
	       (progress != AFTER_NAME || has_name_of_words(table) || line_is_label(cell));
}

static void add_labelled(struct table *table, struct span cell, struct span label,
                         struct cell_context context)
{
	struct buffer types = {0};

	label_add_types(&types, label);
	context.types = buffer_span(&types);
	cell_add_numbers(&table->draft, cell, context);
	buffer_free(&types);
}

static void take_surname(struct table *table, struct span cell, size_t column)
{
	/* A run of long names is more likely whole names, with a town or a note next. */
	table->long_names = has_name_of_words(table) ? table->long_names + 1 : 0;
	if (table->long_names > 1 || (label_is_word(cell) && column + 1 < table->cell_count))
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
	    (progress == AFTER_NAME && !has_whole_name(table, is_address))) {
		take_surname(table, cell, column);
		return AFTER_SURNAME;
	}
	buffer_add_once(&table->draft.dropped, span_of(unheaded));
	if (progress == AFTER_SURNAME && !is_address)
		reader_warn_once(table->reader, by_position);
	if (progress == AFTER_NAME && !is_address)
		reader_warn_once(table->reader, as_whole);
	return progress == AFTER_NAME ? AFTER_SURNAME : progress;
}

/* A typed list that has commas or tabs is read as a table, and still has its bullets. */
static struct span without_mark(struct span cell)
{
	return number_fills(cell, number_least_digits) ? cell : line_skip_mark(cell);
}

static void take_cells(struct table *table)
{
	const bool may_have_codes = has_long_number(table),
	           are_labels_last = has_labels_last(table);
	struct cell_context context = cell_no_context;
	enum progress progress = BEFORE_NAME;

	for (size_t column = table_row_is_counted(table); column < table->cell_count; column++) {
		const struct span cell =
		    column == 0 ? without_mark(table->cells[0]) : table->cells[column];

		if (may_have_codes && cell_is_country_code(cell)) {
			context.country_code = span_after(cell, cell.text[0] == '\'');
		} else if (take_postal(table, column, may_have_codes)) {
			progress = progress == AFTER_NAME ? AFTER_NUMBER : progress;
		} else if (is_label_before(table, column, progress)) {
			add_labelled(table, table->cells[++column], cell, context);
			progress = AFTER_NUMBER;
		} else if (is_number(cell, progress, column + 1 == table->cell_count)) {
			const bool has_label = progress != BEFORE_NAME && are_labels_last &&
			                       label_is_written(table_cell(table, column + 1));

			add_labelled(table, cell, has_label ? table->cells[++column] : span_of(""),
			             context);
			progress = progress == BEFORE_NAME ? BEFORE_NAME : AFTER_NUMBER;
		} else if (cell.length > 0) {
			progress = take_text(table, cell, column, progress);
		}
	}
}

void look_read(struct table *table)
{
	take_cells(table);

	const bool has_number = table->draft.numbers.length > 0;

	/* Where the row has a cell for the surname, and that is empty, the name is a given one. */
	table->draft.is_name_whole =
	    table->surname_column == 0 || table_cell(table, table->surname_column).length > 0;
	if (cell_finish_row(&table->draft, cell_no_extras) && !has_number)
		reader_warn(table->reader, "no number on this line");
}
