/*
 * Heart rate and its variability, in constant memory.  SDNN, RMSSD and pNN50 are the usual
 * time-domain measures over normal-to-normal intervals.
 */
#ifndef EKG_RHYTHM_H
#define EKG_RHYTHM_H

#include "ekg/detect/detector.h"

#include <stdint.h>

/* A sustained rate is the mean over so many intervals in a row. */
enum { rhythm_sustained_intervals = 8 };

/* Times are in seconds. */
struct rhythm {
	/* The figures so far.  Each is NaN while there are too few beats. */
	double bpm, min_bpm, max_bpm;
	double sustained_min_bpm, sustained_max_bpm;
	double sdnn_ms, rmssd_ms, pnn50_percent, nn_percent;
	uint64_t beats, ectopic_beats;
	double total; /* of the intervals */

	struct detector_beat last;
	double interval; /* that ends at that beat: NaN at the first, and after a break */
	bool normal;     /* it counts in the measures of variability */

	/* The rest is private. */
	double intervals;
	double recent; /* a running mean of the intervals since the last break */
	uint64_t run;  /* the beats since then, of which the latest times are kept */
	double times[rhythm_sustained_intervals];
	double normals, normal_mean, normal_squares;
	double differences, large_differences, difference_squares;
};

/* One without a beat. */
struct rhythm rhythm_start(void);

void rhythm_add(struct rhythm *rhythm, const struct detector_beat *beat);

#endif
