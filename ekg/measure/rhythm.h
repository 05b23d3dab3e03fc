/*
 * Heart rate and its variability, in constant memory.  SDNN, RMSSD and pNN50 are the usual
 * time-domain measures over normal-to-normal intervals.
 */
#ifndef EKG_MEASURE_RHYTHM_H
#define EKG_MEASURE_RHYTHM_H

#include "ekg/measure/beat.h"

#include <stdint.h>

/* A sustained rate is the mean over so many intervals in a row. */
enum { rhythm_sustained_intervals = 8 };

/* A slowest or fastest rate, and the beats between which it first held. */
struct rhythm_extreme {
	double bpm;
	double from_seconds, to_seconds;
};

struct rhythm {
	/* The figures so far.  Each is NaN while there are too few beats. */
	double bpm;
	struct rhythm_extreme slowest, fastest; /* over one interval */
	struct rhythm_extreme sustained_slowest, sustained_fastest;
	double sdnn_ms, rmssd_ms, pnn50_percent, nn_percent;
	double longest_pause_seconds;
	uint64_t beats, ectopic_beats, pauses;

	struct beat last; /* with no interval if it is the first */

	/* The rest is private. */
	double intervals, total_seconds;
	uint64_t run; /* the beats since the last break, of which the latest times are kept */
	double times[rhythm_sustained_intervals];
	double normals, normal_mean, normal_squares;
	double differences, large_differences, difference_squares;
};

/* One without a beat. */
struct rhythm rhythm_start(void);

/*
 * The interval of the first beat began earlier, and is left out.  If it is a pause, it still counts
 * as one and for the slowest rate, so that no pause is lost between two windows.
 */
void rhythm_add(struct rhythm *rhythm, const struct beat *beat);

#endif
