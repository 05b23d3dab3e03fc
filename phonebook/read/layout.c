#include "phonebook/read/layout.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/line.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/header.h"
#include "text/fields.h"

static const char separators[] = ";,\t|";
enum { separator_count = sizeof separators - 1 };

/* Enough to outvote a few odd lines. */
static const uint64_t most_lines = 500;

/* With more lines of text and a number than this above it, a header is not believed. */
static const size_t most_titles = 3;

struct poll {
	struct layout layout;
	size_t headings;              /* the known ones in the best header so far */
	size_t rows[separator_count]; /* lines that are a table's rows with that separator */
	bool has_rows;                /* since the header */
	bool heads_rows, heads_text;  /* whether cells follow the header, and lines of text */
	size_t text_lines;            /* other lines with a number */
	size_t text_lines_among_rows;
	size_t bare_lines; /* text lines with a long number and no separator */
};

/* A separator inside a quoted word of a text book is none. */
static bool has_separator(struct span line, char separator)
{
	for (const bool has_any = span_has(line, separator); has_any && line.length > 0;) {
		const struct span word = line_take_word(&line);

		if (span_has(word, separator) && !line_is_quoted(word))
			return true;
	}
	return false;
}

bool layout_has_tabs_for_spaces(struct span line)
{
	struct fields fields = {line, '\t', false};
	size_t words = 0, last_digits = 0;

	for (struct field field; fields_next(&fields, &field);) {
		const size_t digits = number_measure(field.span).digits;

		if (digits > 0 && last_digits > 0 && words > 0 &&
		    (digits < number_sure_digits || last_digits < number_sure_digits))
			return true;
		words += field.span.length > 0 && digits == 0;
		last_digits = digits;
	}
	return words > 2 && last_digits > 0;
}

/* As "Jan Lis 555123" is, before ", 555124".  In a later cell it may be an address. */
static bool is_line_of_text(struct span cell, size_t column)
{
	const size_t digits = number_count_digits(line_split(cell).number);
	const struct span last_word = line_split_name(cell).surname;

	return digits >= number_sure_digits &&
	       (column == 0 ||
	        (digits >= number_full_digits &&
	         !(number_is_postal(last_word) && digits == number_count_digits(last_word))));
}

/* A row has a number in a cell of its own. */
static bool is_row(struct span line, char separator)
{
	struct fields fields = {line, separator, false};
	struct field field;

	if (separator == '\t' && layout_has_tabs_for_spaces(line))
		return false;
	for (size_t column = 0; fields_next(&fields, &field); column++) {
		if (number_fills(field.span, fields.done ? 1 : number_least_digits))
			return true;
		if (!field.quoted && is_line_of_text(field.span, column))
			return false;
	}
	return false;
}

/*
 * A title can look like a header, so until the rows begin a line with more known headings may take
 * its place.  A line that lacks the first one's separator is no row of it, and needs only as many.
 */
static void look_for_header(struct poll *poll, struct span line, char separator, uint64_t number)
{
	const struct layout former = poll->layout;
	const bool may_be_row = former.header_line > 0 && former.header_line < number &&
	                        span_has(line, former.separator);
	struct header header;

	if (!header_parse(&header, line, separator) ||
	    (may_be_row && (separator != former.separator || !header.is_unmistakable)) ||
	    header.known + (!may_be_row && number > former.header_line) <= poll->headings)
		return;
	poll->layout = (struct layout){true, separator, .header_line = number};
	poll->headings = header.known;
	poll->has_rows = poll->heads_rows = poll->heads_text = false;
}

/* Returns whether the line speaks for a table. */
static bool vote_for_table(struct poll *poll, struct span line, uint64_t number)
{
	bool is_any_row = false;

	for (size_t i = 0; i < separator_count; i++) {
		if (!has_separator(line, separators[i]))
			continue;
		if (is_row(line, separators[i])) {
			poll->rows[i]++;
			poll->has_rows = is_any_row = true;
		}
		look_for_header(poll, line, separators[i], number);
	}
	return is_any_row || poll->layout.header_line == number;
}

static void vote(struct poll *poll, struct span line, uint64_t number)
{
	const bool is_text =
	    line_split_plain(line, &(struct line){.name = line}) ||
	    (!vote_for_table(poll, line, number) && line_split(span_trim(line)).number.length > 0);

	if (poll->layout.header_line > 0 && number > poll->layout.header_line) {
		const char *const cut = memchr(line.text, poll->layout.separator, line.length - 1);

		/* Prose has a space after its commas. */
		poll->heads_rows |=
		    is_text ? cut != NULL && cut[1] != ' ' : span_has(line, poll->layout.separator);
		poll->heads_text |= is_text;
	}
	poll->text_lines += is_text;
	poll->text_lines_among_rows += is_text && poll->has_rows;
	if (is_text && number_count_digits(line) >= number_sure_digits && !number_has_date(line))
		poll->bare_lines +=
		    span_take_until(&line, separators).length > 0 && line.length == 0;
}

static struct layout count_votes(const struct poll *poll)
{
	size_t best = 0;

	/* A line such as "Kontakt, praca" in a text book heads no rows. */
	if (poll->headings > 0 && poll->bare_lines <= (poll->has_rows ? most_titles : 0))
		return poll->layout;
	for (size_t i = 1; i < separator_count; i++)
		best = poll->rows[i] > poll->rows[best] ? i : best;

	/* Text books have tabs too, so a table of tabs may have no text among its rows. */
	const size_t most_strays = separators[best] == '\t' ? 0 : poll->rows[best];
	const bool is_table = poll->rows[best] > 0 && poll->text_lines_among_rows <= most_strays &&
	                      poll->text_lines <= poll->rows[best] + 1;

	return (struct layout){is_table, .separator = separators[best]};
}

struct layout layout_detect(struct span start)
{
	struct poll poll = {.headings = 0};

	for (uint64_t number = 1, seen = 0;
	     start.length > 0 && seen < most_lines && (poll.headings == 0 || !poll.has_rows);
	     number++) {
		const struct span line = span_take_until(&start, "\r\n"), content = span_trim(line);

		span_take(&start, "\r");
		span_take(&start, "\n");
		/* "#" alone may be the heading of the first column. */
		if (!line_is_idle(content) ||
		    (content.length > 1 && span_is_one_of(content.text[1], separators))) {
			vote(&poll, line, number);
			seen++;
		} else if (poll.headings > 0 && span_has(line, poll.layout.separator)) {
			poll.heads_rows = poll.has_rows = is_row(line, poll.layout.separator);
		}
	}
	poll.layout.is_header_doubtful = poll.heads_text && !poll.heads_rows;
	return count_votes(&poll);
}

bool layout_is_text(struct span line)
{
	return !line_is_idle(line) && !vote_for_table(&(struct poll){.headings = 0}, line, 1) &&
	       !property_is_bound(line, "BEGIN");
}
