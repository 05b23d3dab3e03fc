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

/* Tables that were joined have a header at each seam.  No record passes for one of these. */
static bool is_new_header(const struct table *table, struct span row, const struct header *header)
{
	const struct span former = buffer_span(&table->header_text);

	return table->rows.reader->start == table->header_line || header->known >= 3 ||
	       (former.length == row.length && memcmp(former.text, row.text, row.length) == 0);
}

static bool may_be_header(const struct table *table, struct span row)
{
	struct fields fields = {row, table->rows.separator, false};

	for (struct field field; fields_next(&fields, &field);)
		if (field.span.length > 0 &&
		    (field.span.text[0] == '\'' ||
		     number_measure(field.span).digits >= number_sure_digits))
			return table->rows.reader->start == table->header_line;
	return true;
}

/* Returns whether the row was a header. */
static bool take_header(struct table *table, struct span row)
{
	const struct reader *const reader = table->rows.reader;
	struct header header;

	if (reader->start < table->header_line || !may_be_header(table, row))
		return false;
	if (header_parse(&header, row, table->rows.separator) &&
	    is_new_header(table, row, &header)) {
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
	line = span_trim(line);
	return scan_starts_with(line, "# ") ||
	       (scan_starts_with(line, "#") && !scan_has(line, separator));
}

static bool read_row(struct table *table, struct span row)
{
	struct reader *const reader = table->rows.reader;
	const char separator = table->rows.separator;
	const bool is_above_header = reader->start < table->header_line;

	if (is_comment(row, separator) || (reader->start == 1 && scan_starts_with(row, "sep=")))
		return true;
	/* A title is not CSV, so its quotes need not close. */
	if (!is_above_header && !join_lines(table, &row))
		return false;
	reader->line.length = 0;
	if (!reader_tidy(reader, &reader->line, row))
		return false;
	if (is_above_header ? is_title(row, separator) : take_header(table, row))
		return true;
	table->has_rows = table->has_rows || !is_title(row, separator);
	/* A line that was added by hand. */
	if (!scan_has(row, separator) && line_split(buffer_span(&reader->line)).number.length > 0)
		return text_read_line(reader, row);
	return table->header.columns > 0 ? row_read_by_header(&table->rows, row, &table->header)
	                                 : row_read_by_look(&table->rows, row);
}

bool csv_read(struct reader *reader, const struct layout *layout)
{
	struct table table = {.rows = {.reader = reader, .separator = layout->separator},
	                      .header_line = layout->header_line};
	enum source_status status;
	struct span line;

	while ((status = input_line(&reader->input, &line, reader->error)) == SOURCE_OK) {
		reader->start = reader->input.lines->line;
		if (!read_row(&table, line))
			break;
	}

	const bool done =
	    table.header_text.failed ? error_no_memory(reader->error) : status == SOURCE_END;

	row_reader_free(&table.rows);
	buffer_free(&table.header_text);
	buffer_free(&table.joined);
	return done;
}
