#include "phonebook/read/csv.h"

#include "phonebook/grammar/line.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/layout.h"
#include "phonebook/read/look.h"
#include "phonebook/read/row.h"
#include "phonebook/read/table.h"
#include "phonebook/read/text.h"
#include "phonebook/search/sieve.h"
#include "text/fields.h"

struct survey {
	size_t cells, filled;
	bool has_number;
	bool has_stray_quote; /* an unclosed quote swallowed the rows up to the next quote */
};

static struct survey survey(struct span row, char separator)
{
	struct fields fields = {row, separator, false};
	struct survey survey = {.cells = 0};

	for (struct field field; fields_next(&fields, &field); survey.cells++) {
		const struct span number = line_split(span_trim(field.span)).number;

		survey.filled += field.span.length > 0;
		survey.has_number |=
		    number_measure(number).digits >= number_sure_digits && !number_has_date(number);
		survey.has_stray_quote |= !field.quoted && span_has(field.span, '\n');
	}
	return survey;
}

static bool ends_within_quotes(struct span row, char separator)
{
	struct fields fields = {row, separator, !span_has(row, '"')};
	struct field field = {.unclosed = false};

	while (fields_next(&fields, &field))
		;
	return field.unclosed;
}

/* Extends the row with the lines that its quotes hold. */
static struct span join_lines(struct table *table, struct span row)
{
	struct buffer *const joined = &table->joined;
	bool is_open = true;

	joined->length = 0;
	buffer_add(joined, row);
	for (struct span line;
	     is_open && reader_next_line(table->reader, reader_line_bytes, &line);) {
		const size_t seam = joined->length;

		if (seam + line.length >= reader_line_bytes)
			reader_fail(table->reader,
			            "a quote makes this row longer than the limit of %d bytes",
			            reader_line_bytes);
		/* The line reads as if the quote opened right before it. */
		buffer_add_byte(joined, '"');
		buffer_add(joined, line);
		is_open =
		    ends_within_quotes(span_after(buffer_span(joined), seam), table->separator);
		joined->bytes[seam] = '\n';
	}
	if (is_open || survey(buffer_span(joined), table->separator).has_stray_quote)
		reader_fail(table->reader,
		            "a quote that opens in this row is not closed; close it, or remove it");
	return buffer_span(joined);
}

/* Whether "Mobile" or the like stands under "Phone 1 - Type", as it does in a contact. */
static bool has_labels(const struct header *row, const struct header *header)
{
	for (size_t i = 0; row->columns == header->columns && i < row->columns; i++)
		if (row->roles[i] == HEADER_PHONE && header->roles[i] == HEADER_LABEL)
			return true;
	return false;
}

/* A quick way to tell most rows from a header in their midst: they have a number, or a gap. */
static bool is_surely_row(const struct table *table, struct span row)
{
	struct fields fields = {row, table->separator, false};
	bool after_empty = false;

	if (!table->has_rows || table->reader->start <= table->header_line)
		return false;
	for (struct field field; fields_next(&fields, &field);
	     after_empty |= field.span.length == 0)
		if (header_is_value(field.span) || (after_empty && field.span.length > 0))
			return true;
	return false;
}

/* Returns whether the row was a header.  Tables that were joined have several. */
static bool take_header(struct table *table, struct span row)
{
	struct reader *const reader = table->reader;
	const bool is_first = reader->start == table->header_line;
	struct header header;

	if (row.length > 0 && span_equals(row, buffer_span(&table->header_text)))
		return true;
	if (is_surely_row(table, row))
		return false;

	const bool is_header =
	    header_parse(&header, row, table->separator) &&
	    (is_first || (header.is_unmistakable && !has_labels(&header, &table->header)));
	/* Before any row, words alone may be a header in another language. */
	const bool may_be_foreign = table->header_line == 0 && !table->has_rows && header.is_wordy;

	if (header.is_too_wide && (is_header || may_be_foreign))
		reader_fail(reader, "the header is wider than the limit of %d columns",
		            header_most_columns);
	if (header.doubt != NULL && (is_header || may_be_foreign))
		reader_warn(reader, header.doubt);
	if (!is_header)
		return may_be_foreign && header.has_phone;
	if (!is_first && header.known < header.columns)
		reader_warn(reader, "this row is taken for the header of another table");
	table_set_header(table, &header, row);
	return true;
}

/* "#1 Pizza,555" and "#,Name" are no comments, and nor is "# 2,555" if it fills the columns. */
static bool is_comment(struct table *table, struct span line)
{
	const struct reader *const reader = table->reader;
	const char separator = table->separator;

	/* The fence that Markdown puts around a block counts as one. */
	if (span_take(&line, "```") || span_take(&line, "~~~"))
		return !span_has(line, separator) && number_count_digits(line) == 0;
	if (!span_starts_with(line, "# "))
		return line_is_idle(line) && !span_has(line, separator);

	const struct survey row = survey(line, separator);
	const char *const first = memchr(line.text, separator, line.length - 1);
	const size_t columns = table->header.columns;
	struct header header;

	/* Prose has a space after its commas. */
	if (row.filled > 1 && row.cells >= columns && reader->start > table->header_line &&
	    (row.has_number || (columns > 0 && first != NULL && first[1] != ' ')))
		return false;
	if (row.filled > 1 && row.has_number)
		reader_warn(reader, "this comment is skipped; if it is a contact, remove the #");
	/* Skipping a header in a comment would swap the names, if it has the surname first. */
	if (table->header_line == 0 && !table->has_rows && header_parse(&header, line, separator) &&
	    (header.roles[0] == DRAFT_SURNAME || header.roles[0] == DRAFT_SURNAME_FIRST))
		reader_warn(reader, "this comment is skipped; if it is the header, remove the #");
	return true;
}

/* What stands above the header is a title, unless it has a number or follows a row. */
static bool is_title(struct table *table, struct span line)
{
	const struct survey row = survey(line, table->separator);

	if (row.has_number || (table->has_rows && row.filled > 0)) {
		reader_warn(table->reader, "this line above the header is kept as a contact; "
		                           "if it is a title, start it with \"# \"");
		return false;
	}
	/* One cell may as well be a name, unless it has a date or lists the columns. */
	if (row.filled > 1 || (row.filled == 1 && !number_has_date(line) &&
	                       !header_parse(&(struct header){.columns = 0}, line, ',')))
		reader_warn(table->reader, "this line above the header is skipped as a title");
	return true;
}

/* A line that was added by hand, or one of a text book that has tabs for spaces. */
static bool is_text(const struct table *table, struct span row)
{
	if (span_has(row, table->separator))
		return table->separator == '\t' && table->header.columns == 0 &&
		       layout_has_tabs_for_spaces(row);

	reader_tidy(table->reader, buffer_clear(&table->reader->line), row);

	const struct span number = line_split(buffer_span(&table->reader->line)).number;

	return number.length > 0 && !number_is_date(number);
}

static void read_row(struct table *table, struct span row)
{
	struct reader *const reader = table->reader;
	const bool is_above_header = reader->start < table->header_line;
	const struct span line = span_trim(row);

	/* Markdown has a rule under its header, and Excel may state the separator. */
	if (is_comment(table, line) || (reader->start == 1 && span_starts_with(row, "sep=")) ||
	    (span_starts_with(line, "|") && span_has(line, '-') &&
	     strspn(line.text, "|-: ") >= line.length))
		return;
	/* A title is not CSV, so its quotes need not close. */
	if (!is_above_header && ends_within_quotes(row, table->separator))
		row = join_lines(table, row);
	else if (reader->sieve != NULL && table_is_settled(table) &&
	         sieve_rejects(reader->sieve, row) && is_surely_row(table, row))
		return;
	reader_check_text(reader, row);
	if (is_above_header ? is_title(table, row) : take_header(table, row))
		return;
	table->has_rows = table->has_rows || survey(row, table->separator).has_number;
	if (is_text(table, row)) {
		text_read_line(reader, row);
		return;
	}
	table_split_row(table, row);
	(table->header.columns > 0 ? row_read : look_read)(table);
}

bool csv_recognises(struct span start)
{
	return layout_detect(start).is_table;
}

void csv_read(struct reader *reader, struct span start)
{
	const struct layout layout = layout_detect(start);
	struct table table = {reader, layout.separator, layout.header_line,
	                      .draft = {.reader = reader}};

	reader->start = layout.header_line;
	if (layout.is_header_doubtful)
		reader_warn(reader,
		            "this line is taken for a header; if it is a name, put it in quotes");
	for (struct span line; reader_next_line(reader, reader_line_bytes, &line);) {
		reader->start = reader->source->line;
		read_row(&table, line);
	}
	table_free(&table);
}
