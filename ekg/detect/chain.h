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
                  const struct heart *heart);

/* The most evidence that a beat and some of the next add up to. */
float chain_outlook(const struct chain *chain, int first);

/* The evidence of a beat that has that correlation with others, whenever it comes. */
float chain_evidence(const struct peak *beat, float likeness);

/*
 * By how many standard deviations more than chance the trace rises and falls at the same times
 * around the beats.  P and T waves make it do so; bursts of noise do not, however even their pace.
 */
float chain_waves(const struct chain *chain);

/* The rest is in guess.c and search.c. */

/* Replaces the heart if the peaks from `first` on hold a sure pulse.  Outdates any chain. */
void guess_heart(struct heart *heart, struct peaks *peaks, int first, int searches);

/*
 * Looks between two of the last KEPT_TICKS, for the nth time since the last beat.  The chain gets
 * the peaks of a pulse that steady noise is very unlikely to give, if any.  Returns whether that
 * holds for bursts of noise too.
 */
bool search_pulse(struct chain *chain, struct peaks *peaks, const struct envelope *envelope,
                  int64_t from, int64_t to, int nth);

/* Whether search_pulse finds what can be beats.  If so, marks them and teaches an empty heart. */
bool guess_by_search(struct heart *heart, struct peaks *peaks, const struct envelope *envelope,
                     int64_t from, int64_t to, int nth);

#endif
