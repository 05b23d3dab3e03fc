/* The detector's two inner loops, for each kind of processor.  All give the very same numbers. */
#ifndef EKG_DETECT_KERNEL_H
#define EKG_DETECT_KERNEL_H

#include "layers.h"
#include "ticks.h"

/* The channels of an input frame are these views, of each of its ticks. */
enum view {
	VIEW_WAVE,  /* these three over their own size in the 1.3 s around them */
	VIEW_SLOPE, /* shows a small, sharp beat on the large, slow waves of motion */
	VIEW_BEND,
	VIEW_FAR_WAVE,     /* over its size in the last 10 s */
	VIEW_MATCH,        /* the slope correlated with the template; 2 at a usual beat */
	VIEW_LIKENESS,     /* the energy that the template explains, over that which it leaves */
	VIEW_WAVE_BY_BEAT, /* these two over the height of the template */
	VIEW_SLOPE_BY_BEAT,
	VIEWS
};

enum { NEAR_VIEWS = VIEW_BEND + 1 };

/* One block of the trace, and what each view is to multiply it by. */
struct view_sources {
	const float *ticks[NEAR_VIEWS]; /* the slope has BEAT_TICKS / 2 more on each side */
	float near_gain[NEAR_VIEWS][BLOCK_TICKS];
	float far_gain, beat_gain, match_gain;
	const float *form; /* BEAT_TICKS of the template, of length 1 or all zero */
};

/* Each points to BLOCK_FRAMES frames, and what is written overlaps nothing else. */
struct layer_frames {
	const struct frame *tap[TAPS];
	const struct frame *carried; /* the running sum so far */
	struct frame *sum;           /* that plus the convolution, saturated */
	struct frame *rectified;     /* max(sum, 0) */
};

struct network_kernel {
	void (*view)(const struct view_sources *sources, struct frame frames[BLOCK_FRAMES]);
	void (*convolve)(const struct layer *layer, const struct layer_frames *frames);
};

extern const struct network_kernel network_portable, network_avx2, network_avx512;

/* Those that this processor runs, the fastest at rank 0.  Past the last it is NULL. */
const struct network_kernel *network_kernel(int rank);

#endif
