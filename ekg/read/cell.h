/* The lines of a table, and the cells in them. */
#ifndef EKG_READ_CELL_H
#define EKG_READ_CELL_H

#include "text/span.h"

enum { cell_most_columns = 256 };

enum cell_kind {
	CELL_EMPTY,
	CELL_NUMBER, /* or a word for a missing one, such as NaN */
	CELL_CLOCK,
	CELL_TEXT,
	CELL_KINDS,
};

/* Lines of a text, from its first on, without their endings. */
struct lines {
	const struct span *items;
	size_t count;
};

struct cells {
	size_t count; /* one more than the limit stands for any more */
	struct span items[cell_most_columns + 1];
};

/* Whether it starts with a spreadsheet's error value, which is no comment: #VALUE! or the like. */
bool cell_is_error(struct span text);

/* Whether the line is blank or a comment, and so takes no time. */
bool cell_line_is_idle(struct span line);

/* Whether it has a digit or is a missing number, and is no comment. */
bool cell_line_has_number(struct span line);

/* Splits a line, less any comment at its end, into cells without their quotes and blanks. */
void cell_split(struct span line, char separator, struct cells *cells);

/* The cell in a column, which is empty past the end of the line. */
struct span cell_at(const struct cells *cells, size_t column);

/* How much of a line or cell a message quotes. */
int cell_shown_length(struct span text);

/* Whether all are empty. */
bool cell_row_is_empty(const struct cells *cells);

enum cell_kind cell_kind(struct span cell);

/*
 * Reads a number, or NaN for an empty or missing one.  Fails on anything else.  A number that
 * fits only the other decimal mark changes `mark`, and so does the first with any mark if it is
 * NUL.
 */
bool cell_number(struct span cell, char *mark, double *value);

/* Reads a clock time as seconds, on the day nearest to `previous`, which may be NaN. */
bool cell_clock(struct span cell, double previous, double *seconds);

#endif
