/*
 * Notices a second header among the rows, as where files were joined or LabChart began a new block,
 * and any sample rate that is stated there.
 */
#ifndef EKG_READ_TEXT_JOINS_H
#define EKG_READ_TEXT_JOINS_H

#include "ekg/read/text/rate.h"

/* So many lines of the first header are looked for again. */
enum { joins_most_marks = 64 };

/* It borrows the table's text, and the stated rate. */
struct joins {
	const struct stated_rate *stated;
	struct span marks[joins_most_marks];
	size_t mark_count;
	bool below_names; /* the line before was the one with the rate's name */
};

struct join {
	bool found;     /* the line is part of a second header */
	double rate_hz; /* that it states, or 0 */
};

/* `rows` is how many of the table's rows have been studied. */
void joins_start(struct joins *joins, const struct table *table, size_t header, size_t rows,
                 const struct stated_rate *stated);

/* Takes each line in turn, but for plain rows.  Only a `suspect` one is searched for a rate. */
struct join joins_judge(struct joins *joins, struct span text, struct cells cells, bool suspect);

#endif
