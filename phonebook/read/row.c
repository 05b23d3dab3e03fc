#include "phonebook/read/row.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/birthday.h"
#include "phonebook/read/cell.h"
#include "text/words.h"

static const char *const by_look =
    "no heading is known to mean a number, so what looks like one is taken; head the right columns Phone";

/* Outlook heads these "Title", and others a job. */
static const char *const honorifics =
    "mr|mrs|ms|miss|mx|dr|prof|rev|sir|pan|pani|mgr|herr|frau|m|mme|mlle";

struct row {
	struct table *table;
	struct cell_context context; /* the codes so far */
	struct cell_extras extras;
	struct buffer types;
};

static unsigned role_of(const struct table *table, size_t column)
{
	return column < table->header.columns ? table->header.roles[column] : HEADER_MAYBE_PHONE;
}

static enum address_part address_part_of(const struct table *table, size_t column)
{
	return column < table->header.columns ? table->columns[column].address.part : ADDRESS_NONE;
}

/* A code or an extension.  Where a column has gaps, pandas writes 44 as 44.0. */
static struct span code_in(const struct table *table, size_t column)
{
	struct span cell = table_cell(table, column);

	span_take(&cell, "'");
	if (cell.length > 2 && span_is(span_after(cell, cell.length - 2), ".0"))
		cell.length -= 2;
	return cell;
}

/* Whether the heading of a column says that 44 there is a country. */
static bool means_country(const struct table *table, size_t column)
{
	/* "Dial Code" may be either, but an area code stands before no whole number. */
	if (role_of(table, column) == HEADER_AREA_CODE)
		return !words_have(table->columns[column].heading, "area") &&
		       number_measure(code_in(table, column + 1)).digits >= number_whole_digits;
	return address_part_of(table, column) == ADDRESS_COUNTRY;
}

static bool is_country_code(const struct table *table, size_t column)
{
	const unsigned role = role_of(table, column);
	const struct span cell = table->cells[column];

	if (role == HEADER_COUNTRY_CODE)
		return cell.length <= strlen("'+1-242") && number_fills(cell, 1);
	if (role < HEADER_OTHER && role != HEADER_AREA_CODE)
		return false;

	const struct span code = code_in(table, column);

	return cell_is_country_code(cell) ||
	       (dial_is_country_code(code) && number_count_digits(code) == code.length &&
	        code.text[0] != '0' && means_country(table, column));
}

/* Whether the cell is a label or an extension, and goes with that of another column. */
static bool is_attached(const struct table *table, size_t column)
{
	const struct span cell = table_cell(table, column);

	if (cell.length == 0 || column >= table->header.columns ||
	    table_cell(table, table->columns[column].owner).length == 0)
		return false;
	return role_of(table, column) == HEADER_LABEL
	           ? cell.length <= label_most_bytes
	           : number_count_digits(cell) > 0 &&
	                 number_count_digits(cell) < number_full_digits;
}

static struct span types_of(struct row *row, size_t index)
{
	const struct table *const table = row->table;

	if (index >= table->header.columns)
		return span_of("");

	const struct column *const column = &table->columns[index];

	buffer_add(buffer_clear(&row->types), buffer_span(&column->types));
	if (is_attached(table, column->label)) {
		struct span label = table_cell(table, column->label);

		/* Google marks the one that is preferred. */
		buffer_add_string(&row->types, span_take(&label, "* ") ? ";TYPE=PREF" : "");
		label_add_types(&row->types, label);
	}
	return buffer_span(&row->types);
}

static void add_numbers(struct row *row, size_t column)
{
	struct table *const table = row->table;
	struct cell_context context = row->context;

	context.types = types_of(row, column);
	if (column < table->header.columns) {
		const struct column *const own = &table->columns[column];

		if (is_attached(table, own->extension))
			context.extension = code_in(table, own->extension);
		if (own->country != table_no_column)
			context.country_code =
			    own->country < table->cell_count && is_country_code(table, own->country)
			        ? code_in(table, own->country)
			        : span_of("");
	}
	cell_add_numbers(&table->draft, table->cells[column], context);
}

static bool set_once(struct span *field, struct span cell)
{
	if (field->length > 0)
		return false;
	*field = cell;
	return true;
}

static bool add_property(struct row *row, const char *name, struct span cell)
{
	property_add_text(&row->table->draft.properties, name, span_of(""), cell);
	return true;
}

/* A list shows no address, and its warning names the columns instead. */
static bool take_address(struct table *table, size_t column, struct span cell)
{
	return column < table->header.columns && table->reader->purpose != READ_TO_LIST &&
	       address_set(&table->addresses, table->columns[column].address, cell);
}

static bool take_birthday_columns(struct table *table, size_t column)
{
	return role_of(table, column) == HEADER_BIRTH_YEAR &&
	       role_of(table, column + 1) == HEADER_BIRTH_MONTH &&
	       birthday_add_parts(&table->draft.properties, table_cell(table, column),
	                          table_cell(table, column + 1), table_cell(table, column + 2));
}

/* Takes a cell that is no number.  Returns false if a contact has no place for it. */
static bool take_detail(struct row *row, size_t column, unsigned role)
{
	struct draft *const draft = &row->table->draft;
	const struct span cell = cell_unguard(row->table->cells[column]);
	const bool may_be_email =
	    role == HEADER_MAYBE_EMAIL || address_part_of(row->table, column) == ADDRESS_STREET;

	/* Outlook has a line break for an empty note. */
	if (role == HEADER_NOTE && span_is(cell, "\n"))
		return true;
	if (role == DRAFT_EMAIL || (may_be_email && cell_is_email(cell))) {
		cell_add_emails(draft, row->table->cells[column], types_of(row, column));
		return true;
	}
	if (role < DRAFT_PARTS)
		return draft_set(draft, role, cell);
	if (role == HEADER_PREFIX || (role == HEADER_TITLE && words_are(cell, honorifics)))
		return set_once(&row->extras.prefix, cell);
	if (role == HEADER_SUFFIX)
		return set_once(&row->extras.suffix, cell);
	if (role == HEADER_DEPARTMENT)
		return set_once(&row->extras.department, cell);
	if (role == HEADER_TITLE || role == HEADER_NOTE)
		return add_property(row, role == HEADER_TITLE ? "TITLE" : "NOTE", cell);
	if (role == HEADER_BIRTHDAY)
		return birthday_add(&draft->properties, cell);
	if (role == HEADER_WEBSITE && !span_has(cell, '\n') && !span_has(cell, ' ')) {
		property_add(&draft->properties,
		             &(struct property){span_of(""), span_of("URL"), span_of(""), cell});
		return true;
	}
	return role == HEADER_ORDINAL || take_address(row->table, column, cell);
}

static void leave_out(struct table *table, size_t column, unsigned role)
{
	const bool is_extra = column >= table->header.columns;
	const struct span cell = table->cells[column];
	const struct span heading = is_extra ? span_of("") : table->columns[column].heading;
	struct error warning;

	/* That is Outlook's empty date. */
	if (span_is_listed(cell, "0/0/00|0.0.00|00-0-0"))
		return;
	buffer_add_once(&table->draft.dropped,
	                heading.length > 0 ? heading : span_of("columns with no heading"));
	if (role == HEADER_AREA_CODE)
		reader_warn_once(
		    table->reader,
		    "an area code is left out; put its column right before the number's");
	if (role >= HEADER_OTHER && role_of(table, column + 1) == HEADER_PHONE &&
	    cell.length <= strlen("0048") && number_fills(cell, 1) &&
	    words_are(heading, "cc|code|prefix|phonecode|phoneprefix|kod|prefiks"))
		reader_warn_once(table->reader, "a code before the number is left out; if it is "
		                                "dialled, head it Country Code or Area Code");
	if (is_extra || (role != HEADER_MAYBE_PHONE && role < HEADER_ABOUT_PHONE) ||
	    !cell_looks_dialled(cell, role == HEADER_MAYBE_PHONE ? number_least_digits
	                                                         : number_full_digits) ||
	    (role == HEADER_UNKNOWN && number_is_postal(cell)))
		return;
	error_set(&warning, 0, "column %zu is left out; if it holds numbers, head it Phone",
	          column + 1);
	reader_warn_once(table->reader, warning.message);
}

static void take_cell(struct row *row, size_t column)
{
	struct table *const table = row->table;
	const struct span cell = table->cells[column];
	const unsigned role = role_of(table, column);
	const bool is_unknown = role >= HEADER_ABOUT_PHONE;
	const bool is_guess = is_unknown && !table->header.has_phone;
	const bool is_likely =
	    role == HEADER_MAYBE_PHONE || is_guess || (is_unknown && span_starts_with(cell, "+"));

	if (is_country_code(table, column)) {
		row->context.country_code = code_in(table, column);
	} else if (role == HEADER_AREA_CODE && number_fills(cell, 1) &&
	           role_of(table, column + 1) == HEADER_PHONE) {
		row->context.area_code = code_in(table, column);
	} else if (role == HEADER_PHONE || role == HEADER_EXTENSION ||
	           (is_likely && cell_looks_dialled(cell, number_sure_digits))) {
		add_numbers(row, column);
		if (is_guess)
			reader_warn_once(table->reader, by_look);
	} else if (!take_detail(row, column, role)) {
		leave_out(table, column, role);
	}
}

/* The first country code also goes with the numbers before it. */
static struct span first_country_code(const struct table *table)
{
	for (size_t column = 0; column < table->cell_count; column++)
		if (is_country_code(table, column))
			return code_in(table, column);
	return span_of("");
}

void row_read(struct table *table)
{
	const unsigned first = role_of(table, 0);
	const bool is_counted = (first == HEADER_MAYBE_PHONE || first == HEADER_ORDINAL ||
	                         first >= HEADER_ABOUT_PHONE) &&
	                        table_row_is_counted(table);
	struct row row = {table, cell_no_context, cell_no_extras, {0}};
	size_t filled = 0;
	bool has_number_for_name = false;

	row.context.country_code = first_country_code(table);
	for (size_t column = is_counted; column < table->cell_count; column++) {
		const struct span cell = table->cells[column];
		const unsigned role = role_of(table, column);

		if (take_birthday_columns(table, column)) {
			column += 2;
		} else if (cell.length > 0 && !is_attached(table, column)) {
			filled = column + 1;
			take_cell(&row, column);
			has_number_for_name |= role <= DRAFT_SURNAME_FIRST &&
			                       cell.text[0] != '\'' &&
			                       number_is_within(cell, table->separator);
		}
		/* An area code goes with one column. */
		if (role == HEADER_PHONE)
			row.context.area_code.length = 0;
	}
	if (has_number_for_name && table->draft.numbers.length == 0)
		reader_warn(table->reader, "a number stands in the place of a name; "
		                           "give the row the same columns as the header");
	if (filled > table->header.columns)
		reader_warn(table->reader, "the row has more fields than the header; "
		                           "put a field that holds the separator in quotes");
	address_add_all(&table->draft.properties, &table->addresses);
	cell_finish_row(&table->draft, row.extras);
	buffer_free(&row.types);
}
