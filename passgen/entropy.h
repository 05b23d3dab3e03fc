/* How hard the passwords of a recipe are to guess, by counting them. */
#ifndef PASSGEN_ENTROPY_H
#define PASSGEN_ENTROPY_H

#include "passgen/recipe.h"

struct entropy {
	double shannon_bits;
	double min_bits; /* that of the likeliest password */
};

/* The entropy of what recipe_draw gives.  The recipe must have no obstacle. */
struct entropy entropy_of(const struct recipe *recipe);

/* Sets the one shortest length whose min-entropy reaches `bits`.  Returns false if none does. */
bool entropy_reach(struct recipe *recipe, double bits);

#endif
