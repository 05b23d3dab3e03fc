/* The likeliest series of beats among the pending peaks, and the evidence that it is a pulse. */
#ifndef EKG_DETECT_CHAIN_H
#define EKG_DETECT_CHAIN_H

#include "heart.h"

struct chain {
	int count;
	struct peak *beat[MOST_PEAKS]; /* in time order; they point into the peaks */
};

/*
 * Finds the series with the greatest odds that follows the beat `last`, which may be NULL, and
 * sets the evidence of its beats.
 */
void chain_choose(struct chain *chain, struct peaks *peaks, int first, const struct peak *last,
                  const struct heart *heart, const struct envelope *envelope);

/* The most evidence that the beats from `first` on add up to; -INFINITY if there are none. */
float chain_outlook(const struct chain *chain, int first);

/* The evidence of a beat with that likeness to others, and that regularity, both from 0 to 1. */
float chain_evidence(const struct peak *beat, float likeness, float regularity);

/*
 * Whether the trace rises and falls at the same times before and after the beats, as P and T waves
 * make it do.  Around bursts of noise it does not, however even their pace.
 */
float chain_waves(const struct chain *chain, const struct envelope *envelope);

#endif
