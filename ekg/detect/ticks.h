/* The detector's units of time. */
#ifndef EKG_DETECT_TICKS_H
#define EKG_DETECT_TICKS_H

#include <stdint.h>

enum {
	/* A QRS complex has next to nothing above 40 Hz.  A tick is one sample at this rate. */
	TICKS_PER_SECOND = 100,
	/* The network scores frames. */
	FRAME_TICKS = 4,
	FRAMES_PER_SECOND = TICKS_PER_SECOND / FRAME_TICKS,
	/* Every step works on whole blocks, so no result depends on how the samples arrive. */
	BLOCK_FRAMES = 16,
	BLOCK_TICKS = BLOCK_FRAMES * FRAME_TICKS,
	BEAT_TICKS = 24, /* a wide QRS complex, and a little on each side */
};

/* Working on the rise removes any offset exactly, and lets a gap be bridged without a step. */
struct block {
	float rise[BLOCK_TICKS]; /* since the tick before */
	uint64_t missing;        /* bit n: tick n lies in a gap that could hide a beat */
	float steepest;          /* the largest step between two samples, hum and all */
	float resolution;        /* the least such step so far */
};

#endif
