/* The time column of a list of intervals, which tells where a strap lost some beats. */
#ifndef EKG_READ_RR_TIMES_H
#define EKG_READ_RR_TIMES_H

#include "ekg/read/rr/column.h"
#include "ekg/read/text/packed.h"

enum rr_stamp {
	RR_STAMP_NONE,    /* there is no time column */
	RR_STAMP_END,     /* the time of the beat that ends the row's interval */
	RR_STAMP_START,   /* of the beat that starts it */
	RR_STAMP_ARRIVAL, /* when the app got the row, which may be some seconds later */
};

struct rr_times {
	enum rr_stamp stamp;
	size_t index; /* of the column */
	double unit;  /* in seconds */
	bool clock;
	bool dated; /* a clock, or Unix time, so that its unit is certain */

	/* Of the rows so far. */
	struct packed packed;
	double last_seconds; /* when the latest interval ended by its stamp, or NaN */
	double lag_seconds;  /* how much more time the stamps show than the intervals */
};

/* Finds the column that keeps step with the intervals, or else gives RR_STAMP_NONE. */
struct rr_times rr_times_find(const struct rr_head *head, const struct rr_column *column);

/*
 * Takes the next row that has an interval.  Returns the seconds that were lost before that
 * interval: 0 if none or not known, and NaN where the time goes back.
 */
double rr_times_lost(struct rr_times *times, const struct rr_row *row, double interval_seconds);

#endif
