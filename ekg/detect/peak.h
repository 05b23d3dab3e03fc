/* The peaks of the detection signal, among which the beats are, and what the trace shows there. */
#ifndef EKG_DETECT_PEAK_H
#define EKG_DETECT_PEAK_H

#include "envelope.h"

#include <stdbool.h>

enum {
	/* Ticks by which the newest peak lags behind the input, so that its beat is all there. */
	PEAK_DELAY = ENVELOPE_DELAY + 8,
	/* Peaks are at least 40 ms apart, and none is pending for 16 seconds. */
	MOST_PEAKS = 400,
};

/* How a peak compares with the shapes of recent beats. */
struct match {
	int edition;    /* of the shapes, to tell when this is out of date; 0 for none */
	int shape;      /* the most similar */
	int lag;        /* at which it fits best */
	float likeness; /* the correlation with that shape, from 0 to 1 */
	float usual; /* from 0 to 1: how well it fits, and how common the shapes are that it fits */
};

struct peak {
	const struct envelope *envelope; /* in which it was found */
	int64_t tick;
	struct heights height;
	struct heights floor;
	float energy[BANDS];
	float steepness; /* its height without the low band, in a fixed mix */
	struct match match;
	bool found;     /* by the search */
	float evidence; /* as in chain.h */
};

/* In time order. */
struct peaks {
	int count;
	struct peak peak[MOST_PEAKS];
};

/* The highest point of a beat, upwards or downwards. */
struct apex {
	double tick;
	float width_ticks; /* at half its height */
};

/* The slope without hum, with the peak at index 0. */
static inline const float *peak_smooth(const struct peak *peak)
{
	return peak->envelope->smooth + (peak->tick - peak->envelope->origin);
}

/* Adds the newest block's peaks before the tick `end`, and updates the floors of those near. */
void peaks_find(struct peaks *peaks, const struct envelope *envelope, int64_t end);

/*
 * Whether it is what a recorder makes with no heart: a step, a tone, a flicker of the last bit, or
 * one wrong sample.  A few real beats are as sharp as that, so the caller may allow it.
 */
bool peak_is_fault(const struct peak *peak, bool may_be_sharp);

/*
 * Finds the R peak.  `polarity` starts at 0 and remembers which way beats of this shape point,
 * so that the choice does not flit between an R and an S wave of like size.
 */
struct apex peak_apex(const struct peak *peak, float *polarity);

#endif
