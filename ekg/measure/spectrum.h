/*
 * The power of the normal intervals in the LF and HF bands of the 1996 Task Force, in constant
 * memory.  It is the mean over five-minute segments of the periodogram of Lomb (1976), which takes
 * values at uneven times, so nothing is made up where beats were left out.
 */
#ifndef EKG_MEASURE_SPECTRUM_H
#define EKG_MEASURE_SPECTRUM_H

#include <stddef.h>

/* Five minutes of a heart at 400 bpm.  A segment with more ends early. */
enum { spectrum_most_intervals = 2000 };

enum spectrum_band { SPECTRUM_LF, SPECTRUM_HF, SPECTRUM_BANDS };

struct spectrum {
	/* After spectrum_finish; NaN where no segment was long enough. */
	double power_ms2[SPECTRUM_BANDS];

	/* The rest is private. */
	double seconds[SPECTRUM_BANDS]; /* of the intervals on which each power rests */
	size_t count;
	double times[spectrum_most_intervals], intervals[spectrum_most_intervals];
};

/* Empties it. */
void spectrum_start(struct spectrum *spectrum);

/* Takes the next normal interval, and the time at which it ends, both in seconds. */
void spectrum_add(struct spectrum *spectrum, double seconds, double interval);

/* Ends the last segment. */
void spectrum_finish(struct spectrum *spectrum);

/* LF over HF, or NaN where either is, or HF is next to nothing. */
double spectrum_ratio(const struct spectrum *spectrum);

#endif
