/*
 * Keeps rows in step with their time stamps.  Converters sample evenly and stamps are often late,
 * so rows are taken as evenly spaced until even the least late of the next stamps disagrees.
 * Then a jump becomes a gap, and a drift is made up by repeating or dropping a sample.
 */
#ifndef EKG_READ_TEXT_TIMELINE_H
#define EKG_READ_TEXT_TIMELINE_H

#include "ekg/read/feed.h"

/* The pace of a time column, in its own unit. */
struct cadence {
	double period;   /* from one sample to the next */
	double gap_step; /* a longer step between stamps means that rows are missing */
	double jitter;   /* the root mean square by which stamps miss their even places */
	bool regular;    /* each row has a stamp of its own, near its even place */
};

struct timeline;

/*
 * Makes one for a feed that has begun.  A counter may start again without a warning.  Returns
 * NULL when memory runs out.  Release it with free.
 */
struct timeline *timeline_new(const struct cadence *cadence, bool counter, struct feed *feed);

/* Takes a row, whose stamp may be NaN.  Fails as feed_skip does. */
bool timeline_add(struct timeline *timeline, double stamp, double sample, uint64_t line);

/* Feeds the rows that are held back.  Gives the true rate as a multiple of the feed's. */
bool timeline_finish(struct timeline *timeline, double *pace);

#endif
