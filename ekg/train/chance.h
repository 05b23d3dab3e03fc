/* Repeatable random choices.  The state is that of SplitMix64. */
#ifndef EKG_TRAIN_CHANCE_H
#define EKG_TRAIN_CHANCE_H

#include "random/splitmix.h"

#include <math.h>
#include <stdbool.h>

/* From `least` up to `most`. */
static inline float chance_between(uint64_t *state, float least, float most)
{
	return least + (most - least) * (float)(splitmix_next(state) >> 40) * 0x1p-24f;
}

/* The same, with each ratio as likely as another. */
static inline float chance_ratio(uint64_t *state, float least, float most)
{
	return least * powf(most / least, chance_between(state, 0, 1));
}

/* From 0 to count - 1. */
static inline int chance_below(uint64_t *state, int count)
{
	return (int)(splitmix_next(state) % (uint64_t)count);
}

static inline bool chance_of(uint64_t *state, float probability)
{
	return chance_between(state, 0, 1) < probability;
}

/* A ratio, of either sign. */
static inline float chance_signed(uint64_t *state, float least, float most)
{
	const float size = chance_ratio(state, least, most);

	return chance_of(state, 0.5f) ? size : -size;
}

/* Nearly a standard normal, as the sum of eight uniform bytes. */
static inline float chance_normal(uint64_t *state)
{
	const uint64_t bits = splitmix_next(state), even = UINT64_C(0x00ff00ff00ff00ff);
	const uint64_t sum =
	    ((bits & even) + (bits >> 8 & even)) * UINT64_C(0x0001000100010001) >> 48;

	return ((float)(int)sum - 1020) / 209.02f;
}

#endif
