/* Templates of the few shapes that recent beats have had.  Likeness is correlation with them. */
#ifndef EKG_DETECT_SHAPE_H
#define EKG_DETECT_SHAPE_H

#include "peak.h"

enum {
	SHAPE_TICKS = 24, /* a wide QRS complex and a little on each side */
	SHAPES = 3,       /* the normal beat and two kinds of ectopic beat */
};

struct shape {
	float form[SHAPE_TICKS]; /* of length 1 */
	float share;             /* of recent beats; 0 for an empty place */
	float polarity;          /* for peak_apex */
};

/* Starts as zeros. */
struct shapes {
	struct shape shape[SHAPES];
	int latest;  /* the last beat's shape, and so the first to try */
	int edition; /* counts the shapes that were ever added */
};

/* Brings the peak's `match` up to date. */
void shapes_match(const struct shapes *shapes, struct peak *peak);

/* Gives a beat that share, from 0 to 1, in its shape or in a new one.  Returns the shape. */
struct shape *shapes_learn(struct shapes *shapes, struct peak *peak, float weight);

/* The correlation of two peaks, from 0 to 1. */
float shape_likeness(const struct peak *one, const struct peak *other);

#endif
