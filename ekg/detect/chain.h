/*
 * A chain is the likeliest series of beats among the pending peaks.  Even noise has one, so each of
 * its beats also gets evidence: about zero or less for what noise gives, and 8 for a flawless beat.
 */
#ifndef EKG_DETECT_CHAIN_H
#define EKG_DETECT_CHAIN_H

#include "heart.h"

struct chain {
	int count;
	struct peak *beat[MOST_PEAKS]; /* in time order; they point into the peaks */
};

/* Chooses among the peaks from index `first` on, to follow the beat `last`, which may be NULL. */
void chain_choose(struct chain *chain, struct peaks *peaks, int first, const struct peak *last,
                  const struct heart *heart, const struct envelope *envelope);

/* The most evidence that a beat and some of the next add up to. */
float chain_outlook(const struct chain *chain, int first);

/* The evidence of a beat that has that correlation with others, whenever it comes. */
float chain_evidence(const struct peak *beat, float likeness);

/*
 * By how many standard deviations more than chance the trace rises and falls at the same times
 * around the beats.  P and T waves make it do so; bursts of noise do not, however even their pace.
 */
float chain_waves(const struct chain *chain, const struct envelope *envelope);

#endif
