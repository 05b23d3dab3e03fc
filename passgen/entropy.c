#include "passgen/entropy.h"

#include <math.h>

/* Rounding must not let a count of exactly 2^n passwords fall short of n bits. */
static const double slack_bits = 1e-10;

/*
 * The number of passwords overflows a double, so this finds the share of all strings that have
 * every class, by inclusion and exclusion over each set of classes that may be absent.
 */
static double hard_bits(const struct recipe *recipe, uint32_t length)
{
	double share = 0;

	for (unsigned absent = 0; absent < 1U << recipe->classes; absent++) {
		double characters = recipe->size;
		double sign = 1;

		for (uint32_t i = 0; i < recipe->classes; i++) {
			if (absent >> i & 1) {
				characters -= recipe->class_sizes[i];
				sign = -sign;
			}
		}
		share += sign * pow(characters / recipe->size, length);
	}
	return length * log2(recipe->size) + log2(share);
}

/* A word is pairs of a vowel and a consonant, in one of two orders or after any one letter. */
static double easy_bits(const struct recipe *recipe, uint32_t length)
{
	const uint32_t pairs = length / 2;
	const double start_bits = length % 2 == 0 ? 1 : log2(recipe->size);

	if (pairs == 0)
		return start_bits;
	return start_bits + pairs * log2(recipe->class_sizes[0] * recipe->class_sizes[1]);
}

struct entropy entropy_of(const struct recipe *recipe)
{
	const double lengths = recipe->longest - recipe->shortest + 1;
	double sum = 0;
	double least = INFINITY;

	for (uint32_t length = recipe->shortest; length <= recipe->longest; length++) {
		const double bits = recipe->style == RECIPE_EASY ? easy_bits(recipe, length)
		                                                 : hard_bits(recipe, length);

		sum += bits;
		least = fmin(least, bits);
	}
	return (struct entropy){log2(lengths) + sum / lengths, log2(lengths) + least};
}

bool entropy_reach(struct recipe *recipe, double bits)
{
	for (uint32_t length = 1; length <= recipe_longest; length++) {
		recipe->shortest = recipe->longest = length;
		if (recipe_obstacle(recipe) == NULL &&
		    entropy_of(recipe).min_bits >= bits - slack_bits)
			return true;
	}
	return false;
}
