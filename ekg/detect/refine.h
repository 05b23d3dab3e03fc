/* Finds the R peak of a beat, between ticks, and cuts out its outline. */
#ifndef EKG_DETECT_REFINE_H
#define EKG_DETECT_REFINE_H

#include "ectopic.h"
#include "template.h"

/* The farthest that a peak lies from the tick at which it is sought. */
enum { REFINE_REACH_TICKS = 11 };

/* The wave of the template on which beats like it are timed.  Starts as zeros. */
struct anchor {
	int tick;   /* from the middle of the template */
	float sign; /* of that wave */
};

struct apex {
	double tick;
	float width_ticks; /* of its wave, at half height */
	struct outline outline;
};

struct apex refine_beat(struct anchor *anchor, const struct beat_template *template,
                        const struct trace *trace, int64_t tick);

#endif
