/* Finds the column of a head that holds the intervals, and the row where they begin. */
#ifndef EKG_READ_RR_COLUMN_H
#define EKG_READ_RR_COLUMN_H

#include "ekg/read/rr/head.h"

struct rr_column {
	size_t index, first_row;
	const struct rr_row *names; /* the row with its heading, or NULL if it was found by value */
	const struct rr_row *sample; /* one with an interval, well among the others */
	double unit;                 /* in seconds */
	size_t values, empties;      /* cells with a likely interval, and with nothing */
	size_t changes, falls;       /* from one number to the next */
};

/* The head must be split.  The name is the user's choice, or NULL for those that apps give. */
bool rr_column_by_name(const struct rr_head *head, const char *name, struct rr_column *column);

/* Whether that column holds intervals. */
bool rr_column_by_index(const struct rr_head *head, size_t index, struct rr_column *column);

/* Returns how many columns could be the one.  If that is just one, it is set. */
size_t rr_column_by_values(const struct rr_head *head, struct rr_column *column);

#endif
