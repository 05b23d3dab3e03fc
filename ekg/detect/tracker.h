/*
 * Follows a pulse through the blocks of slope.  After every other block it chooses the best chain
 * among the pending peaks, and settles those that are more than three seconds old.
 */
#ifndef EKG_DETECT_TRACKER_H
#define EKG_DETECT_TRACKER_H

#include "outage.h"
#include "seed.h"

struct tracker {
	struct envelope envelope;
	struct peaks peaks;
	struct heart heart;
	struct outage outage;
	struct seed seed;
	float quantum;
	double end_seconds; /* INFINITY until the end is known */

	bool following;         /* the last beat in the chain was accepted, and not long ago */
	float trust;            /* evidence in hand, or owed when below zero */
	float seed_trust;       /* evidence of beats that passed while no pulse was accepted */
	struct peak last;       /* the last accepted beat; of height 0 before the first */
	struct heights clutter; /* the highest peaks since then */
	int64_t plotted;        /* ticks reported as points */

	double width_seconds; /* sums, for the summary */
	double interval_seconds;
	int64_t intervals;
};

void tracker_init(struct tracker *tracker, const struct detector_listener *listener);

/* A slope_receiver, whose context is the tracker. */
void tracker_take(void *context, const struct slope_block *block);

/* Drains the slope that feeds the tracker, and settles everything up to the end. */
void tracker_finish(struct tracker *tracker, struct slope *slope, double end_seconds);

#endif
