/* Gives each beat the interval that ends at it, and tells which intervals are normal. */
#ifndef EKG_MEASURE_BEAT_H
#define EKG_MEASURE_BEAT_H

#include "ekg/detect/detector.h"

/* An interval this long is a pause, as in the report of a Holter monitor. */
enum { beat_pause_seconds = 2 };

/* Times are in seconds, and rounded as by beat_round. */
struct beat {
	double seconds;  /* never below 0 */
	double interval; /* NaN at the first beat, and after a break */
	bool ectopic;
	bool normal; /* the interval counts in the measures of variability */
};

/* What the beats so far leave for the next.  It starts as zeros, and is private. */
struct beat_history {
	bool begun, ectopic;
	bool was_long; /* the last interval had room for a dropped beat */
	double seconds;
	double recent; /* a running mean of the intervals since the last break, or 0 */
};

/* Takes all beats of a recording, in order. */
struct beat beat_measure(struct beat_history *history, const struct detector_beat *found);

/*
 * Rounds to a whole microsecond.  A time then equals the same time read back from text, and a list
 * of whole milliseconds does not fall on either side of a limit by chance.
 */
double beat_round(double seconds);

#endif
