/*
 * The first stage: from samples at any rate to blocks of their slope at 100 Hz.
 * Working on the slope removes any offset exactly, and lets a gap be bridged
 * without a step.
 */
#ifndef EKG_DETECT_SLOPE_H
#define EKG_DETECT_SLOPE_H

#include <stddef.h>
#include <stdint.h>

enum {
	/* A QRS complex has next to nothing above 40 Hz.  A tick is one sample at this rate. */
	TICKS_PER_SECOND = 100,
	BLOCK_TICKS = 64,
};

struct slope_block {
	float rise[BLOCK_TICKS]; /* since the tick before */
	uint64_t missing;        /* bit n: tick n lies in a gap that could hide a beat */
	float resolution;        /* the least step between two samples so far */
};

typedef void slope_receiver(void *context, const struct slope_block *block);

struct slope;

/* Returns NULL when memory runs out.  The caller frees the result with free. */
struct slope *slope_new(double rate_hz, slope_receiver *receive, void *context);

/* Calls the receiver for each block that these samples complete. */
void slope_feed(struct slope *slope, const double *samples, size_t count);

#endif
