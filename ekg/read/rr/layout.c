#include "ekg/read/rr/layout.h"

#include "ekg/read/rr/value.h"
#include "ekg/read/text/cell.h"
#include "text/fields.h"
#include "text/words.h"

#include <stdio.h>
#include <stdlib.h>

enum {
	/* So many intervals settle the layout without a look at more lines. */
	enough_values = 16,
	/* A line with so many intervals is the whole list, if no other line has any. */
	least_line_values = 8,
	/* Either is under 3 s of an ECG at 50 Hz. */
	guess_lines = 128,
	guess_line_bytes = 256,
};

/* In the order in which they are tried.  A newline leaves whole a number with a decimal comma. */
static const char separators[] = "\n\t;|, ";

enum finding { FOUND_NONE, FOUND_ONE, FOUND_SEVERAL };

static void split(struct rr_head *head, char separator)
{
	for (size_t row = 0; row < head->count; row++)
		rr_head_split(&head->rows[row], separator);
}

/* The unit of most of the line's cells, if it has many and they are intervals; else 0. */
static double unit_of_line(struct span line, char separator)
{
	struct fields fields = {.rest = line, .separator = separator};
	size_t cells = 0, seconds = 0, milliseconds = 0;
	double value;

	for (struct field field; fields_next(&fields, &field); cells++) {
		const double unit = rr_value_read(field.span, 1, &value) ? rr_value_unit(value) : 0;

		seconds += unit == 1;
		milliseconds += unit > 0 && unit < 1;
	}
	if (cells < least_line_values)
		return 0;
	return 4 * seconds > 3 * cells ? 1 : 4 * milliseconds > 3 * cells ? 0.001 : 0;
}

static bool find_one_line(const struct rr_head *head, struct rr_layout *layout)
{
	if (head->count == 0 || !head->whole)
		return false;

	const struct rr_row *const last = &head->rows[head->count - 1];

	for (const char *separator = separators; *separator != '\0'; separator++) {
		*layout =
		    (struct rr_layout){last->lines_above, *separator,
		                       unit_of_line(last->line, *separator), .one_line = true};
		if (layout->unit != 0)
			return head->count == 1 || unit_of_line(last[-1].line, *separator) == 0;
	}
	return false;
}

/* Leaves the head split by the separator that it found.  Any name counts before any values. */
static enum finding find_column(struct rr_head *head, const char *choice, char *separator,
                                struct rr_column *column)
{
	const bool numbered = choice != NULL && choice[strspn(choice, "0123456789")] == '\0';

	for (const char *next = separators; !numbered && *next != '\0'; next++) {
		split(head, *separator = *next);
		if (rr_column_by_name(head, choice, column))
			return FOUND_ONE;
	}
	for (const char *next = separators; (numbered || choice == NULL) && *next != '\0'; next++) {
		split(head, *separator = *next);

		const size_t found =
		    numbered ? rr_column_by_index(head, strtoul(choice, NULL, 10) - 1, column)
		             : rr_column_by_values(head, column);

		if (found > 0)
			return found > 1 ? FOUND_SEVERAL : FOUND_ONE;
	}
	return FOUND_NONE;
}

static size_t find_heading(const struct rr_column *column, const char *name)
{
	size_t index = 0;

	while (index < rr_layout_no_column &&
	       (column->names == NULL || !words_are(column->names->cells[index], name)))
		index++;
	return index;
}

/* A column of numbers that is named "beat" counts the beats. */
static size_t find_labels(const struct rr_column *column)
{
	const size_t index = find_heading(column, "beat");

	return index != rr_layout_no_column &&
	               words_are(column->sample->cells[index], "normal|ectopic")
	           ? index
	           : rr_layout_no_column;
}

static struct rr_layout describe(const struct rr_head *head, char separator,
                                 const struct rr_column *column)
{
	struct rr_layout layout = {
	    .header_lines = head->rows[column->first_row].lines_above,
	    .separator = separator,
	    .unit = column->unit,
	    .column = column->index,
	    .sparse = column->empties > 2 * column->values,
	    .tagged = cell_kind(column->sample->cells[0]) == CELL_TEXT,
	    .times = rr_times_find(head, column),
	    .beat_column = find_labels(column),
	    .offline_column = find_heading(column, "offline"),
	};

	if (column->names != NULL) {
		const struct span name = column->names->cells[column->index];

		layout.last = column->index + 1 == column->names->count;
		snprintf(layout.name, sizeof layout.name, "%.*s", (int)name.length, name.text);
	}
	return layout;
}

/* Beside an ECG, a column that is filled repeats the latest interval at every sample. */
static bool is_among_samples(const struct rr_column *column)
{
	return column->names != NULL && column->empties <= column->values &&
	       words_have(column->names->line, "ecg|ekg") && 2 * column->changes < column->values;
}

static enum finding find_in(struct rr_head *head, const char *choice, size_t least_values,
                            struct rr_layout *layout)
{
	struct rr_column column;
	char separator;

	if (choice == NULL && find_one_line(head, layout))
		return FOUND_ONE;

	const enum finding found = find_column(head, choice, &separator, &column);

	if (found == FOUND_NONE || column.values < least_values || is_among_samples(&column))
		return FOUND_NONE;
	*layout = describe(head, separator, &column);
	return found;
}

bool rr_layout_find(struct source *source, const char *choice, struct rr_layout *layout,
                    struct error *error)
{
	/* The last is for a table of samples, with an interval in one row of some hundred. */
	static const size_t tries[] = {32, 256, 4096};
	enum finding found = FOUND_NONE;

	for (size_t i = 0, left = sizeof tries / sizeof tries[0]; found == FOUND_NONE && left > 0;
	     i++) {
		struct rr_head head;

		if (!rr_head_peek(&head, source, tries[i], rr_layout_line_bytes, error))
			return false;
		left = head.whole ? 0 : left - 1;
		found = find_in(&head, choice, left > 0 ? enough_values : 1, layout);
		rr_head_free(&head);
	}
	if (found == FOUND_SEVERAL)
		return error_set(error, 0,
		                 "several columns could be the RR intervals; -c chooses one");
	return found == FOUND_ONE ||
	       error_set(error, 0,
	                 "no RR intervals, of 200 to 4000 ms or 0.2 to 4 s, were found%s%s",
	                 choice != NULL ? " in column " : "", choice != NULL ? choice : "");
}

/* Stamps that are not dated may be in any unit, so an ECG's could match its samples by chance. */
static bool is_sure(const struct rr_column *column, const struct rr_times *times)
{
	if (column->empties > column->values)
		return false;
	if (column->names != NULL && 2 * column->changes >= column->values)
		return true;
	return times->stamp != RR_STAMP_NONE && times->dated;
}

enum rr_guess rr_layout_guess(struct source *source)
{
	struct rr_head head;
	struct rr_column column;
	struct error ignored; /* the reader that follows meets the same fault */
	char separator;
	enum rr_guess guess = RR_GUESS_NO;

	if (!rr_head_peek(&head, source, guess_lines, guess_line_bytes, &ignored))
		return guess;
	if (find_column(&head, NULL, &separator, &column) != FOUND_NONE &&
	    !is_among_samples(&column)) {
		const struct rr_times times = rr_times_find(&head, &column);

		guess = is_sure(&column, &times) ? RR_GUESS_SURE : RR_GUESS_MAYBE;
	}
	rr_head_free(&head);
	return guess;
}
