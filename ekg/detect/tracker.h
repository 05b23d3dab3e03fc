/*
 * Follows a pulse through the blocks of slope.  After every other block it chooses the best chain
 * among the pending peaks, and reports the credible beats that are more than three seconds old.
 * Doubtful peaks stay pending, because what comes after them may yet speak for them.
 */
#ifndef EKG_DETECT_TRACKER_H
#define EKG_DETECT_TRACKER_H

#include "chain.h"
#include "outage.h"

enum { OUTLINE_TICKS = 32 }; /* the QRS complex and the ST segment */

/* Starts as zeros. */
struct ectopic {
	float normal[OUTLINE_TICKS]; /* the outline of a normal beat */
	int votes;                   /* for that outline, less those against it */
	struct recent scatter;       /* how much the voters differed from it */
	struct recent pace;          /* means of two intervals, which an early beat hardly moves */
	float last_ticks;            /* the last interval, or 0 */
	bool was_ectopic[2];         /* the last beat, and the one before */
};

/* Judges a beat of the chain, given its apex and the interval that it ends, or 0, in ticks. */
bool ectopic_judge(struct ectopic *ectopic, const struct chain *chain, int at, double apex_tick,
                   float before);

/* Starts as zeros, but for the envelope, the listener and the end. */
struct tracker {
	struct envelope envelope;
	struct peaks peaks; /* those after the last beat */
	struct heart heart;
	struct ectopic ectopic;
	struct outage outage;
	int64_t end_tick; /* INT64_MAX until the end is known */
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
