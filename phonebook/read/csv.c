#include "phonebook/read/csv.h"

#include "phonebook/read/line.h"
#include "phonebook/read/number.h"
#include "phonebook/read/row.h"
#include "phonebook/read/text.h"
#include "phonebook/scan.h"
#include "text/fields.h"

struct table {
	struct row_reader rows;
	uint64_t header_line;
	struct header header;      /* with no columns until one is met */
	struct buffer header_text; /* to know it when it is repeated */
	struct buffer joined;      /* a row of several lines */
	bool has_rows;
};

/* The offset of a quote that is left open, or the length of the text. */
static size_t find_open_quote(struct span text, char separator)
{
	struct fields fields = {text, separator, false};

	if (scan_has(text, '"'))
		for (struct field field; fields_next(&fields, &field);)
			if (field.unclosed)
				return (size_t)(field.span.text - text.text) - 1;
	return text.length;
}

static bool has_odd_quotes(struct span line)
{
	bool odd = false;

	for (size_t i = 0; i < line.length; i++)
		odd ^= line.text[i] == '"';
	return odd;
}

/* A stray quote takes in the rows up to the next one, and so leaves text after that. */
static bool has_stray_quote(struct span row, char separator)
{
	struct fields fields = {row, separator, false};

	for (struct field field; fields_next(&fields, &field);)
		if (!field.quoted && scan_has(field.span, '\n'))
			return true;
	return false;
}

static bool refuse_quote(struct reader *reader)
{
	return error_set(reader->error, reader->start,
	                 "a quote that opens in this row is not closed; close it, or remove it");
}

/* Extends the row with the lines that its quotes hold. */
static bool join_lines(struct table *table, struct span *row)
{
	struct reader *const reader = table->rows.reader;
	struct buffer *const joined = &table->joined;
	size_t open = find_open_quote(*row, table->rows.separator);

	if (open == row->length)
		return true;
	joined->length = 0;
	buffer_add(joined, *row);
	while (open < joined->length) {
		struct span line;
		const enum source_status status = input_line(&reader->input, &line, reader->error);

		if (status == SOURCE_FAILED)
			return false;
		if (status == SOURCE_END)
			return refuse_quote(reader);
		if (joined->length + line.length >= input_line_bytes)
			return error_set(reader->error, reader->start,
			                 "a quote makes this row longer than the limit of %d bytes",
			                 input_line_bytes);
		buffer_add_byte(joined, '\n');
		buffer_add(joined, line);
		if (!joined->failed && has_odd_quotes(line))
			open += find_open_quote(scan_after(buffer_span(joined), open),
			                        table->rows.separator);
	}
	*row = buffer_span(joined);
	if (joined->failed)
		return error_no_memory(reader->error);
	return !has_stray_quote(*row, table->rows.separator) || refuse_quote(reader);
}

static bool repeats_header(const struct table *table, struct span row)
{
	return row.length > 0 && span_equals(row, buffer_span(&table->header_text));
}

/*
 * Returns whether the row was a header.  Tables that were joined have one at each seam, which
 * needs three known headings so that no record passes for it.
 */
static bool take_header(struct table *table, struct span row)
{
	const struct reader *const reader = table->rows.reader;
	const bool is_first = reader->start == table->header_line;
	struct header header;

	if (repeats_header(table, row))
		return true;
	if (!is_first && number_is_within(row, table->rows.separator))
		return false;
	if (header_parse(&header, row, table->rows.separator) && (is_first || header.known >= 3)) {
		table->rows.count = 0;
		table->rows.numbered = false;
		table->header = header;
		table->header_text.length = 0;
		buffer_add(&table->header_text, row);
		if (header.has_twins)
			reader_warn(
			    reader,
			    "two columns hold the same kind of name, and only the first counts; "
			    "if tables stand side by side, put one under the other");
		if (header.lacks_surname)
			reader_warn(reader, "no column is known to hold surnames; "
			                    "if one does, put Surname in its heading");
		return true;
	}
	if (table->header_line > 0 || table->has_rows || !header.has_phone ||
	    scan_count_digits(row) >= number_least_digits)
		return false;
	reader_warn(reader, "no heading is known to mean a name, so the first columns of text are "
	                    "taken for it; if they are not, head the right ones Name and Surname");
	return true;
}

/* What stands above the header is a title, unless it has a telephone number. */
static bool is_title(struct span row, char separator)
{
	struct fields fields = {row, separator, false};

	for (struct field field; fields_next(&fields, &field);) {
		const struct span number = line_split(span_trim(field.span)).number;

		if (number_measure(number).digits >= number_sure_digits && !number_has_date(number))
			return false;
	}
	return true;
}

/* A row may start with "#1 Pizza", or with a heading "#". */
static bool is_comment(struct span line, char separator)
{
	return scan_starts_with(line, "# ") ||
	       (scan_starts_with(line, "#") && !scan_has(line, separator));
}

/* The line under the header of a Markdown table. */
static bool is_rule(struct span line)
{
	return scan_starts_with(line, "|") && scan_has(line, '-') &&
	       strspn(line.text, "|-: ") >= line.length;
}

/* A comment is no header, which matters if it names the columns in another order. */
static void check_comment(const struct table *table, struct span line)
{
	struct header header;

	if (table->header_line == 0 && table->rows.count == 0 &&
	    header_parse(&header, line, table->rows.separator) && header.has_phone &&
	    (header.roles[0] == CONTACT_SURNAME || header.roles[0] == CONTACT_SURNAME_FIRST))
		reader_warn(table->rows.reader,
		            "this comment is skipped; if it is the header, remove the #");
}

/* A line that was added by hand, or one of a text book that has tabs for spaces. */
static bool is_text(const struct table *table, struct span row)
{
	if (scan_has(row, table->rows.separator))
		return table->rows.separator == '\t' && table->header.columns == 0 &&
		       layout_has_tabs_for_spaces(row);

	const struct span number = line_split(buffer_span(&table->rows.reader->line)).number;

	return number.length > 0 && !number_is_date(number);
}

static bool read_row(struct table *table, struct span row)
{
	struct reader *const reader = table->rows.reader;
	const char separator = table->rows.separator;
	const bool is_above_header = reader->start < table->header_line;

	if (is_comment(span_trim(row), separator)) {
		check_comment(table, row);
		return true;
	}
	if (is_rule(span_trim(row)) || (reader->start == 1 && scan_starts_with(row, "sep=")))
		return true;
	/* A title is not CSV, so its quotes need not close. */
	if (!is_above_header && !join_lines(table, &row))
		return false;
	reader->line.length = 0;
	if (!reader_tidy(reader, &reader->line, row))
		return false;
	if (is_above_header ? is_title(row, separator) : take_header(table, row))
		return true;
	if (is_above_header)
		reader_warn(reader, "this line above the header has a number, so it is kept; "
		                    "if it is a title, start it with \"# \"");
	table->has_rows = table->has_rows || !is_title(row, separator);
	if (is_text(table, row))
		return text_read_line(reader, row);
	return table->header.columns > 0 ? row_read_by_header(&table->rows, row, &table->header)
	                                 : row_read_by_look(&table->rows, row);
}

/* The sieve lets every quote through, and a line with a number is no new header. */
static bool can_skip(const struct table *table, struct span line)
{
	const struct reader *const reader = table->rows.reader;

	return reader->sieve != NULL && table->has_rows && !row_is_among_first(&table->rows) &&
	       reader->start > table->header_line && sieve_rejects(reader->sieve, line) &&
	       number_is_within(line, table->rows.separator);
}

bool csv_read(struct reader *reader, const struct layout *layout)
{
	struct table table = {.rows = {.reader = reader, .separator = layout->separator},
	                      .header_line = layout->header_line};
	enum source_status status;
	struct span line;

	while ((status = input_line(&reader->input, &line, reader->error)) == SOURCE_OK) {
		reader->start = reader->input.lines->line;
		if (!can_skip(&table, line) && !read_row(&table, line))
			break;
	}

	const bool done =
	    table.header_text.failed ? error_no_memory(reader->error) : status == SOURCE_END;

	row_reader_free(&table.rows);
	buffer_free(&table.header_text);
	buffer_free(&table.joined);
	return done;
}
