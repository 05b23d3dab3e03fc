/*
 * SplitMix64 (Steele, Lea and Flood, 2014, with Stafford's mixing constants): repeatable
 * numbers from a seed, not for secrets.  Seeded boards depend on every bit of it.
 */
#ifndef RANDOM_SPLITMIX_H
#define RANDOM_SPLITMIX_H

#include <stdint.h>

/* Scrambles a number.  Each step can be undone, so no two numbers give the same result. */
static inline uint64_t splitmix_scramble(uint64_t value)
{
	value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
	value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
	return value ^ (value >> 31);
}

/* Advances the state, which starts as the seed, and returns 64 random bits. */
static inline uint64_t splitmix_next(uint64_t *state)
{
	*state += UINT64_C(0x9e3779b97f4a7c15);
	return splitmix_scramble(*state);
}

#endif
