/* Which passwords are valid, and drawing one of them. */
#ifndef PASSGEN_RECIPE_H
#define PASSGEN_RECIPE_H

#include "passgen/dice.h"

#include <stdbool.h>

enum { recipe_longest = 4096, recipe_most_classes = 4, recipe_most_characters = 94 };

enum recipe_style {
	RECIPE_HARD,  /* letters, digits and marks, each class at least once */
	RECIPE_MIXED, /* the same, with upper and lower case as two classes */
	RECIPE_EASY,  /* vowels and consonants in turn */
};

struct recipe {
	enum recipe_style style;
	uint32_t shortest, longest;

	/* The characters, class after class.  Only classes that still have some are counted. */
	char alphabet[recipe_most_characters];
	uint32_t size;
	uint32_t class_sizes[recipe_most_classes];
	uint32_t classes;
	uint8_t class_bits[recipe_most_characters]; /* for each character, 1 << its class */
};

/* A recipe for 7 to 10 characters, without those whose byte is true in `excluded`. */
struct recipe recipe_new(enum recipe_style style, const bool excluded[UINT8_MAX + 1]);

/* Why no password has one of the recipe's lengths, or NULL if each length has some. */
const char *recipe_obstacle(const struct recipe *recipe);

/*
 * Draws a length, and then a valid password of that length, both uniformly.  The recipe must have
 * no obstacle.  Writes no NUL, and returns the length.
 */
size_t recipe_draw(const struct recipe *recipe, struct dice *dice, char *restrict password);

#endif
