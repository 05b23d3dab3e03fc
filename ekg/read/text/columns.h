/* Tells what each column of a table is: a signal, a time, a counter or text. */
#ifndef EKG_READ_TEXT_COLUMNS_H
#define EKG_READ_TEXT_COLUMNS_H

#include "ekg/read/text/names.h"
#include "ekg/read/text/table.h"

/* Unix time passed this many seconds in 2001. */
enum { columns_least_epoch = 1000000000 };

enum column_role {
	COLUMN_TEXT,
	COLUMN_VALUES,
	COLUMN_COUNTER, /* counts up by one, but repeats or starts again */
	COLUMN_INDEX,   /* counts the rows */
	COLUMN_TIME,
	COLUMN_STRANGE_TIME, /* text whose digits keep rising, as 10h00m00.004s do */
};

struct column {
	struct label label;
	struct cell_format format;
	enum column_role role;

	/* The evidence. */
	struct dialect_votes votes;
	size_t values, rises, rises_by_one, falls;
	double first, last, lowest, highest;
	struct span last_text; /* in the table */
};

/* Start with the first two members, and the rest zero. */
struct columns {
	struct table *table; /* borrowed, and read on as need be */
	size_t header;       /* the number of its lines above the samples */
	size_t rows;         /* that were studied */
	size_t count;        /* the table's width, and any later signal that starts empty */
	struct column items[cell_most_columns];
};

/*
 * Studies about three seconds: enough to tell a wave from a time, and on time for a live pipe.
 * `stated_hz` is the rate that the header surely states, or 0.
 */
void columns_study(struct columns *columns, const struct names *names, double stated_hz,
                   const struct recording_request *request);

/* Gives up to `count` of a column's first values, with NaN for junk. */
size_t columns_preview(const struct columns *columns, size_t index, double *values, size_t count);

/* The column's own unit of time, or else that of s to ns in which the step is a possible one. */
const struct label_time_unit *columns_time_unit(const struct column *column, double step);

#endif
