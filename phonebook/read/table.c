#include "phonebook/read/table.h"

#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "text/fields.h"
#include "text/words.h"

#include <stdlib.h>

/* A table may go on counting from another, but five digits are a telephone number. */
static const uint64_t highest_first_count = 9999;

static const size_t settling_rows = 100;

static void free_columns(struct table *table)
{
	for (size_t i = 0; i < table->header.columns; i++)
		buffer_free(&table->columns[i].types);
	free(table->columns);
}

static bool has_role(const struct table *table, size_t column, unsigned role)
{
	return column < table->header.columns && table->header.roles[column] == role;
}

/* A label stands after its number or, as Google has it, before a number or an address. */
static void pair_label(struct table *table, size_t label)
{
	struct column *const columns = table->columns;
	size_t owner = label + 1;

	if (has_role(table, label - 1, HEADER_PHONE) && columns[label - 1].label == table_no_column)
		owner = label - 1;
	else if (!has_role(table, owner, HEADER_PHONE) && !has_role(table, owner, DRAFT_EMAIL))
		return;
	columns[owner].label = label;
	columns[label].owner = owner;
}

static bool may_have_extension(const struct table *table, size_t column)
{
	return has_role(table, column, HEADER_PHONE) &&
	       !words_have(buffer_span(&table->columns[column].types), "cell|fax");
}

static bool is_of_type(const struct table *table, size_t column, const char *type)
{
	return column != table_no_column &&
	       words_have(buffer_span(&table->columns[column].types), type);
}

/*
 * An extension belongs to the last number before it that can have one, or else to the next.  One at
 * home does not take it from one at work.
 */
static void pair_columns(struct table *table)
{
	struct column *const columns = table->columns;
	size_t desk = table_no_column;

	for (size_t i = 0; i < table->header.columns; i++) {
		if (has_role(table, i, HEADER_LABEL) && columns[i].address.part == ADDRESS_NONE)
			pair_label(table, i);
		if (may_have_extension(table, i) && columns[i].extension == table_no_column &&
		    !(is_of_type(table, i, "home") && is_of_type(table, desk, "work") &&
		      !(has_role(table, i + 1, HEADER_EXTENSION) &&
		        is_of_type(table, i + 1, "home"))))
			desk = i;
		if (!has_role(table, i, HEADER_EXTENSION))
			continue;
		if (desk == table_no_column && may_have_extension(table, i + 1))
			desk = i + 1;
		if (desk != table_no_column) {
			columns[desk].extension = i;
			columns[i].owner = desk;
			desk = table_no_column;
		}
	}
}

/* Several columns of country codes stand each before its numbers or, if one is last, after them. */
static void pair_countries(struct table *table)
{
	const size_t count = table->header.columns;
	size_t codes = 0, country = table_no_column;
	bool are_after = false;

	for (size_t i = 0; i < count; i++) {
		const bool is_code = has_role(table, i, HEADER_COUNTRY_CODE);

		codes += is_code;
		are_after = is_code || (are_after && !has_role(table, i, HEADER_PHONE));
	}
	for (size_t step = 0; codes > 1 && step < count; step++) {
		const size_t i = are_after ? count - 1 - step : step;

		country = has_role(table, i, HEADER_COUNTRY_CODE) ? i : country;
		table->columns[i].country = country;
	}
}

void table_set_header(struct table *table, const struct header *header, struct span row)
{
	free_columns(table);
	table->header = *header;
	table->columns = must_have(calloc(header->columns + 1, sizeof *table->columns));
	table->is_numbered = false;
	table->rows = 0;
	buffer_add(buffer_clear(&table->header_text), row);

	struct fields fields = {buffer_span(&table->header_text), table->separator, false};
	struct field field;

	for (size_t i = 0; i < header->columns && fields_next(&fields, &field); i++) {
		struct column *const column = &table->columns[i];
		const unsigned role = header->roles[i];

		*column = (struct column){field.span, .label = table_no_column,
		                          .extension = table_no_column, .owner = table_no_column,
		                          .country = table_no_column};
		if (role >= HEADER_OTHER || role == HEADER_LABEL)
			column->address = address_read_heading(field.span);
		if (role >= DRAFT_EMAIL && field.span.length <= label_most_bytes)
			label_add_types(&column->types, field.span);
	}
	pair_columns(table);
	pair_countries(table);
}

/* `room` has room for it. */
static struct span value_of(const struct field *field, struct buffer *room)
{
	struct span value = field->span;

	if (field->quoted && span_has(value, '"')) {
		char *const start = room->bytes + room->length;

		value = (struct span){start, fields_value(field, start)};
		room->length += value.length;
	}
	/* The other way to keep a number as text is the formula ="012". */
	if (span_starts_with(value, "=\"") && value.length > 3 && span_end(value)[-1] == '"' &&
	    number_fills((struct span){value.text + 2, value.length - 3}, number_least_digits))
		return (struct span){value.text + 2, value.length - 3};
	return span_trim(value);
}

void table_split_row(struct table *table, struct span row)
{
	struct fields fields = {row, table->separator, false};

	buffer_reserve(buffer_clear(&table->text_room), row.length);
	buffer_clear(&table->cell_room);
	for (struct field field; fields_next(&fields, &field);)
		*(struct span *)buffer_add_item(&table->cell_room, sizeof(struct span)) =
		    value_of(&field, &table->text_room);
	table->cells = (const void *)table->cell_room.bytes;
	table->cell_count = table->cell_room.length / sizeof *table->cells;
	table->rows++;
}

struct span table_cell(const struct table *table, size_t column)
{
	return column < table->cell_count && column != table_no_column ? table->cells[column]
	                                                               : span_of("");
}

bool table_is_settled(const struct table *table)
{
	return table->rows > settling_rows;
}

/* A row's number has no leading zero, is not far above its line's, and precedes a telephone's. */
bool table_row_is_counted(struct table *table)
{
	const uint64_t most = highest_first_count + table->reader->start;
	const struct span first = table->cells[0];
	bool has_number = table->is_numbered;
	uint64_t count = 0;
	size_t digits = 0;

	while (digits < first.length && span_is_digit(first.text[digits]) && count <= most)
		count = 10 * count + (uint64_t)(first.text[digits++] - '0');
	if (digits == 0 || count > most || (first.text[0] == '0' && digits > 1) ||
	    first.length != digits + (span_end(first)[-1] == '.'))
		return false;
	for (size_t i = 1; i < table->cell_count && !has_number; i++)
		has_number = number_fills(table->cells[i], number_least_digits);
	table->is_numbered |= has_number && !table_is_settled(table);
	return has_number;
}

void table_free(struct table *table)
{
	free_columns(table);
	draft_free(&table->draft);
	buffer_free(&table->header_text);
	buffer_free(&table->cell_room);
	buffer_free(&table->text_room);
	buffer_free(&table->joined);
}
