#include "phonebook/read/layout.h"

#include "phonebook/read/header.h"
#include "phonebook/read/line.h"
#include "phonebook/read/number.h"
#include "phonebook/read/property.h"
#include "phonebook/scan.h"
#include "text/fields.h"

static const char separators[] = ";,\t|";
enum { separator_count = sizeof separators - 1 };

/* Enough to outvote a few odd lines. */
static const uint64_t most_lines = 500;

/* Above a header, more lines with a number than this are a text book. */
static const size_t most_titles = 3;

struct poll {
	size_t rows[separator_count]; /* lines that are a table's rows with that separator */
	size_t any_rows;
	size_t text_lines; /* other lines with a number */
	size_t text_lines_among_rows;
	size_t header_known;
	size_t bare_lines; /* those that have a true number, and no separator */
};

/* A separator inside a quoted word of a text book is none. */
static bool has_separator(struct span line, char separator)
{
	if (!scan_has(line, separator))
		return false;
	while (line.length > 0) {
		const struct span word = line_first_word(line);

		if (!line_is_quoted(word) && scan_has(word, separator))
			return true;
		line = scan_after(line, word.length + (word.length < line.length));
	}
	return false;
}

static bool is_name_and_number(struct span cell)
{
	return scan_count_digits(line_split(cell).number) >= number_sure_digits;
}

bool layout_has_tabs_for_spaces(struct span line)
{
	struct fields fields = {line, '\t', false};
	size_t words = 0, last_digits = 0;
	bool ends_in_number = false;

	for (struct field field; fields_next(&fields, &field);) {
		const size_t digits = number_measure(field.span).digits;

		if (digits > 0 && last_digits > 0 && words > 0 &&
		    (digits < number_sure_digits || last_digits < number_sure_digits))
			return true;
		words += field.span.length > 0 && digits == 0;
		last_digits = digits;
		ends_in_number = digits > 0;
	}
	return words > 2 && ends_in_number;
}

/* A row has a number in a cell of its own. */
static bool is_row(struct span line, char separator)
{
	struct fields fields = {line, separator, false};

	if (!has_separator(line, separator) ||
	    (separator == '\t' && layout_has_tabs_for_spaces(line)))
		return false;
	for (struct field field; fields_next(&fields, &field);) {
		if (field.span.length > 0 && field.span.text[0] == '\'')
			field.span = scan_after(field.span, 1);
		if (number_fills(field.span) || (fields.done && number_is_bare(field.span)))
			return true;
		if (!field.quoted && is_name_and_number(field.span))
			return false;
	}
	return false;
}

static size_t known_headings(struct span line, char separator)
{
	struct header header;

	return has_separator(line, separator) && header_parse(&header, line, separator)
	           ? header.known
	           : 0;
}

bool layout_is_text(struct span line)
{
	for (size_t i = 0; i < separator_count; i++)
		if (scan_has(line, separators[i]) &&
		    (is_row(line, separators[i]) || known_headings(line, separators[i]) > 0))
			return false;
	return !property_is_bound(line, "BEGIN");
}

static void vote(struct poll *poll, struct span line)
{
	bool is_any_row = false;

	for (size_t i = 0; i < separator_count; i++) {
		if (is_row(line, separators[i])) {
			poll->rows[i]++;
			is_any_row = true;
		}
	}
	poll->any_rows += is_any_row;
	if (!is_any_row && line_split(span_trim(line)).number.length > 0) {
		poll->text_lines++;
		poll->bare_lines += !scan_has_any(line, separators) &&
		                    scan_count_digits(line) >= number_sure_digits &&
		                    !number_has_date(line);
		poll->text_lines_among_rows += poll->any_rows > 0;
	}
}

/*
 * A title can look like a header, so until the rows begin a fuller one may replace it.  A line
 * without the former's separator is none of its rows, and need only be as full.
 */
static void look_for_header(struct layout *layout, struct poll *poll, struct span line,
                            uint64_t number)
{
	const char former = layout->separator;
	const bool may_be_row = poll->header_known > 0 && scan_has(line, former);

	for (size_t i = 0; i < separator_count; i++) {
		const size_t known =
		    may_be_row && separators[i] != former ? 0 : known_headings(line, separators[i]);
		const bool wins_tie = known > 0 && !may_be_row && number > layout->header_line;

		if (known + wins_tie > poll->header_known) {
			poll->header_known = known;
			poll->any_rows = 0;
			*layout = (struct layout){FORMAT_CSV, separators[i], number};
		}
	}
}

static void count_votes(struct layout *layout, const struct poll *poll)
{
	size_t best = 0;

	for (size_t i = 1; i < separator_count; i++)
		best = poll->rows[i] > poll->rows[best] ? i : best;
	if (poll->rows[best] == 0 || poll->rows[best] < poll->text_lines_among_rows ||
	    poll->rows[best] + 1 < poll->text_lines)
		return;
	/* Tabs are at home in a text book too, so a table of them must be pure. */
	if (separators[best] != '\t' || poll->text_lines_among_rows == 0)
		*layout = (struct layout){FORMAT_CSV, separators[best], 0};
}

bool layout_detect(struct layout *layout, struct span start, struct error *error)
{
	struct poll poll = {.any_rows = 0};
	struct source lines;
	struct span line;

	*layout = (struct layout){.format = FORMAT_TEXT};
	if (!source_from_memory(&lines, start.text, start.length, error))
		return false;
	for (uint64_t seen = 0; seen < most_lines &&
	                        (poll.header_known == 0 || poll.any_rows == 0) &&
	                        source_line(&lines, start.length, &line, error) == SOURCE_OK;) {
		const struct span content = span_trim(line);

		if (poll.header_known == 0 && property_is_bound(line, "BEGIN")) {
			layout->format = FORMAT_VCARD;
			break;
		}
		/* "#" alone may be the heading of the first column. */
		if (content.length == 0 ||
		    (content.text[0] == '#' &&
		     (content.length == 1 || !scan_is_one_of(content.text[1], separators))))
			continue;
		vote(&poll, line);
		look_for_header(layout, &poll, line, lines.line);
		seen++;
	}
	source_close(&lines);
	/* A line such as "Kontakt, praca" in a text book heads no rows. */
	if (layout->format == FORMAT_CSV &&
	    poll.bare_lines > (poll.any_rows == 0 ? 0 : most_titles))
		*layout = (struct layout){.format = FORMAT_TEXT};
	if (layout->format == FORMAT_TEXT)
		count_votes(layout, &poll);
	return true;
}
