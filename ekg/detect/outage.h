/* Reports beats, and between them the stretches in which beats may have been lost. */
#ifndef EKG_DETECT_OUTAGE_H
#define EKG_DETECT_OUTAGE_H

#include "detector.h"
#include "envelope.h"

/* What has been seen since the last beat. */
struct outage_tally {
	int64_t missing; /* ticks */
	int64_t flat;    /* ticks */
	int64_t gap_from;
	int64_t gap_to;
	bool doubted; /* a beat was turned down, or could hide in the noise */
};

/* Starts as zeros, but for the listener. */
struct outage {
	struct detector_listener listener;
	struct outage_block {
		uint64_t missing;
		bool flat;
	} blocks[32];
	int64_t block_count;
	int64_t tick; /* the tally reaches up to here */
	struct outage_tally tally;
	int64_t beats;
	double last_seconds; /* of the last beat */
};

/* Takes note of the next block. */
void outage_take(struct outage *outage, const struct slope_block *block);

/* Tallies up to a tick.  It must be called at least every KEPT_TICKS. */
void outage_advance(struct outage *outage, int64_t tick);

/*
 * Reports a beat, after any stretch before it, and returns whether an interval ends in it.
 * A beat that lies in a gap is left out.  `usual_seconds` is the usual interval.
 */
bool outage_beat(struct outage *outage, struct detector_beat beat, double usual_seconds);

/* Reports any stretch between the last beat and the end. */
void outage_finish(struct outage *outage, double end_seconds, double usual_seconds);

/* What prevails since the last beat: DETECTOR_MISSING, DETECTOR_FLAT or DETECTOR_NOISE. */
enum detector_fault outage_fault(const struct outage *outage);

#endif
