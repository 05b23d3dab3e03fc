/* This heart's own beat: a running mean of the slope around the beats that were sure. */
#ifndef EKG_DETECT_TEMPLATE_H
#define EKG_DETECT_TEMPLATE_H

#include "condition.h"

/* A mean of fewer is little more than a copy, and would make any blip look like this heart's. */
enum { TEMPLATE_LEAST_BEATS = 3 };

/* Starts as zeros. */
struct beat_template {
	float form[BEAT_TICKS]; /* the mean, scaled to length 1 */
	float agreement;        /* its length before that, each beat's being 1 */
	float height;           /* the usual length of a beat, in the signal's unit */
	bool is_inverted;       /* its larger wave points down */
	int beats;              /* that the mean rests on, which is 0 only at first */
	bool was_sure;          /* of the last frame that it heard of */
};

/* Sums the form into the beat's waves, from a level baseline at both ends. */
void template_draw(const struct beat_template *template, float waves[BEAT_TICKS]);

/* Returns how far from a tick the form fits best, within a reach, and the correlation there. */
int template_align(const struct beat_template *template, const struct trace *trace, int64_t tick,
                   int reach, float *likeness);

/* The length of the slope around a tick, over that of the usual beat.  It is 1 with no template. */
float template_compare_size(const struct beat_template *template, const struct trace *trace,
                            int64_t tick);

/* Learns from the beat that lies within 60 ms of a tick. */
void template_learn(struct beat_template *template, const struct trace *trace, int64_t tick);

/* Takes the network's odds of a beat in each frame in turn, and learns from the sure beats. */
void template_hear(struct beat_template *template, const struct trace *trace, int64_t frame,
                   float odds);

#endif
