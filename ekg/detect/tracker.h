/*
 * Follows a pulse through the blocks of slope.  After every other block it chooses the best chain
 * among the pending peaks, and reports the credible beats that are more than three seconds old.
 * Doubtful peaks stay pending, because what comes after them may yet speak for them.
 */
#ifndef EKG_DETECT_TRACKER_H
#define EKG_DETECT_TRACKER_H

#include "ectopic.h"
#include "heart.h"
#include "outage.h"

/* Starts as zeros, but for the envelope, the listener and the end. */
struct tracker {
	struct envelope envelope;
	struct peaks peaks; /* those after the last beat */
	struct heart heart;
	struct ectopic ectopic;
	struct outage outage;
	int64_t end_tick; /* INT64_MAX until the end is known */
	bool live;        /* as in detector.h */
	bool hasty;       /* it does without the search */

	struct peak last;   /* the last beat; zeros before the first */
	int64_t clear_tick; /* of the last beat that was the second of two clear ones, or 0 */
	int searches;       /* since the last beat */
	int64_t plotted;    /* ticks reported as points */

	double width_seconds; /* sums, for the summary */
	double interval_seconds;
	int64_t intervals;
	int halved; /* the intervals in a row that hid a beat; it stays once it is RECENT */
};

/* A slope_receiver, whose context is the tracker. */
void tracker_take(void *context, const struct slope_block *block);

/* Drains the slope that feeds the tracker, and settles everything up to the end. */
void tracker_finish(struct tracker *tracker, struct slope *slope, double end_seconds);

#endif
