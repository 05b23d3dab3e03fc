/* Lists the signals of a table, and makes the plan by which all rows of one are read. */
#ifndef EKG_READ_TEXT_LAYOUT_H
#define EKG_READ_TEXT_LAYOUT_H

#include "ekg/read/format.h"
#include "ekg/read/text/columns.h"

/* It never changes once rows flow. */
struct layout {
	struct dialect dialect;
	size_t least_cells; /* a row with fewer is junk */
	size_t most_cells;  /* and so is one with a number after these */
	size_t column;      /* of the samples */
	struct cell_format format;
};

/*
 * Whether lines such as 12,5, which fit both readings, are one number and not two columns.  It
 * warns where that is a guess.  `names` is how many the header has.
 */
bool layout_joins_pairs(const struct columns *columns, size_t names, struct reading *reading);

/* The plan for such lines. */
struct layout layout_of_pairs(void);

/* Writes a signal for each column. */
void layout_list(const struct columns *columns, double rate_hz, struct signal *signals);

struct layout layout_of_column(const struct columns *columns, size_t names, size_t column);

#endif
