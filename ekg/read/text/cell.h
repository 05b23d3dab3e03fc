/* One line of a table, the cells in it, and the numbers and clock times in those. */
#ifndef EKG_READ_TEXT_CELL_H
#define EKG_READ_TEXT_CELL_H

#include "text/span.h"

enum { cell_most_columns = 256, cell_room = cell_most_columns + 1 };

enum cell_kind {
	CELL_EMPTY,
	CELL_NUMBER, /* or a word for a missing one, such as NaN */
	CELL_CLOCK,
	CELL_TEXT,
	CELL_KINDS,
};

struct cells {
	const struct span *items;
	size_t count; /* one more than the limit stands for any more */
};

/* Whether it starts with a spreadsheet's error value, which is no comment: #VALUE! or the like. */
bool cell_is_error(struct span text);

/* Whether the line is blank or a comment, and so takes no time. */
bool cell_line_is_idle(struct span line);

/* A comment without the # or the like that opens it, or any other line as it is. */
struct span cell_uncommented(struct span line);

/* Splits a line, less any comment at its end, into cells without their quotes and blanks. */
struct cells cell_split(struct span line, char separator, struct span room[cell_room]);

/* The cell in a column, which is empty past the end of the line. */
static inline struct span cell_at(struct cells cells, size_t column)
{
	return column < cells.count ? cells.items[column] : span_of("");
}

size_t cell_count(struct cells cells, enum cell_kind kind);

bool cell_all_empty(struct cells cells);

/* Whether the text, or the start of a very long one, matches the shell pattern. */
bool cell_matches(struct span text, const char *pattern);

bool cell_has_digit(struct span text);

/* How much of a line or cell a message quotes. */
int cell_shown_length(struct span text);

enum cell_kind cell_kind(struct span cell);

/* How to read the cells of one column. */
struct cell_format {
	bool clock;
	char mark; /* as for number_parse */
};

/*
 * Reads a number or a clock time, or NaN for an empty or missing one.  Fails on anything else.  A
 * clock time is in seconds, on the day nearest to `previous`, which may be NaN.
 */
bool cell_value(struct span cell, struct cell_format format, double previous, double *value);

#endif
