/* Judges whether numbers that state no rate are a list of RR intervals, in fixed memory. */
#ifndef EKG_DOUBT_H
#define EKG_DOUBT_H

#include <stddef.h>
#include <stdint.h>

enum {
	/* The one rate at which this works. */
	doubt_rate_hz = 100,
	/* Longer than the detector takes to report a beat. */
	doubt_past_samples = 80 * doubt_rate_hz,
	/* The slopes of a beat's P and T waves. */
	doubt_slopes = 8,
};

/* It starts as zeros, and is private. */
struct doubt {
	uint64_t samples;
	double numbers, likely_intervals;
	double last_sample, last_step, step_squares, step_products;
	double beats, last_seconds;
	double shapes; /* the beats in these two sums */
	double slopes[doubt_slopes], bodies;
	double past[doubt_past_samples];
};

enum doubt_list {
	DOUBT_NO_LIST,
	DOUBT_MAYBE_LIST, /* the numbers could be RR intervals, and no heart says otherwise */
	DOUBT_LIST,       /* and the beats that were found in them are no heart's */
};

/* Samples come here before they go to the detector.  One that is missing is NaN. */
void doubt_add_samples(struct doubt *doubt, const double *samples, size_t count);
void doubt_add_gap(struct doubt *doubt, uint64_t count);
void doubt_add_beat(struct doubt *doubt, double seconds);

/* Goes by what has come so far. */
enum doubt_list doubt_list(const struct doubt *doubt);

#endif
