/* The first lines of a list of intervals, looked at without being taken, and split into cells. */
#ifndef EKG_READ_RR_HEAD_H
#define EKG_READ_RR_HEAD_H

#include "text/source.h"

/* Cells past so many are not kept. */
enum { rr_head_most_columns = 32 };

struct rr_row {
	struct span line;
	uint64_t lines_above;
	size_t count;
	struct span cells[rr_head_most_columns]; /* empty past `count` */
};

struct rr_head {
	bool whole; /* the file has no more lines */
	size_t count;
	struct rr_row *rows; /* without blank lines and comments */

	struct source copy; /* private: what the rows point into */
};

/*
 * Waits for so many lines, or for so many bytes with no end of a line, or for the end of the file.
 * The caller frees the head with rr_head_free, unless this fails.
 */
bool rr_head_peek(struct rr_head *head, struct source *source, size_t lines, size_t line_bytes,
                  struct error *error);

/* Splits the row's line.  The separator is as for cell_split, or a newline for none. */
void rr_head_split(struct rr_row *row, char separator);

void rr_head_free(struct rr_head *head);

#endif
