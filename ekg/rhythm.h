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

/* Start with all zero.  Times are in seconds. */
struct rhythm {
	uint64_t beats, ectopic_beats;
	struct detector_beat last;

	uint64_t intervals;
	double total, shortest, longest;
	double recent; /* a running mean, or 0 after a break */

	uint64_t run; /* the beats since the last break, of which the latest times are kept */
	double times[rhythm_sustained_intervals];
	double shortest_run, longest_run; /* of that many intervals, or 0 */

	uint64_t normals;
	double normal_mean, normal_squares;
	double last_normal; /* the interval before, or 0 if that was not normal */

	uint64_t differences, large_differences;
	double difference_squares;
};

/* Each is NaN where there are too few beats. */
struct rhythm_figures {
	double bpm, min_bpm, max_bpm;
	double sustained_min_bpm, sustained_max_bpm;
	double sdnn_ms, rmssd_ms, pnn50_percent, nn_percent;
};

struct rhythm_interval {
	double seconds; /* NaN at the first beat, and after a break */
	bool normal;    /* it counts in the measures of variability */
};

/* Takes the next beat.  Returns the interval that it ends. */
struct rhythm_interval rhythm_add(struct rhythm *rhythm, const struct detector_beat *beat);

struct rhythm_figures rhythm_figures(const struct rhythm *rhythm);

#endif
