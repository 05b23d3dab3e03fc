#include "passgen/recipe.h"

#include <ctype.h>

#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"
#define MARKS "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

static const char *const classes[][recipe_most_classes] = {
    [RECIPE_HARD] = {(UPPER LOWER), DIGITS, MARKS, ""},
    [RECIPE_MIXED] = {UPPER, LOWER, DIGITS, MARKS},
    [RECIPE_EASY] = {"aeiou", "bcdfghjklmnpqrstvwxyz", "", ""},
};

struct recipe recipe_new(enum recipe_style style, const bool excluded[UINT8_MAX + 1])
{
	struct recipe recipe = {.style = style, .shortest = 7, .longest = 10};

	for (size_t i = 0; i < recipe_most_classes; i++) {
		const uint32_t before = recipe.size;

		for (const char *member = classes[style][i]; *member != '\0'; member++) {
			if (excluded[(unsigned char)*member])
				continue;
			recipe.class_bits[recipe.size] = (uint8_t)(1U << recipe.classes);
			recipe.alphabet[recipe.size++] = *member;
		}
		if (recipe.size > before)
			recipe.class_sizes[recipe.classes++] = recipe.size - before;
	}
	return recipe;
}

static bool has_both_cases(const struct recipe *recipe)
{
	return recipe->classes >= 2 && isupper((unsigned char)recipe->alphabet[0]) &&
	       islower((unsigned char)recipe->alphabet[recipe->class_sizes[0]]);
}

const char *recipe_obstacle(const struct recipe *recipe)
{
	if (recipe->size == 0)
		return "every character is left out";
	if (recipe->style == RECIPE_EASY && recipe->classes < 2 && recipe->longest > 1)
		return "an easy password needs both vowels and consonants";
	if (recipe->style == RECIPE_HARD && recipe->shortest < recipe->classes)
		return "the length is too short for one of each class: letter, digit, mark";
	if (recipe->style == RECIPE_MIXED && !has_both_cases(recipe))
		return "mixed case needs both upper and lower case letters to draw from";
	if (recipe->style == RECIPE_MIXED && recipe->shortest < recipe->classes)
		return "the length is too short for one of each class: upper, lower, digit, mark";
	return NULL;
}

/* Mending a password that lacks a class would favour some, so the whole of it is drawn again. */
static void draw_hard(const struct recipe *recipe, struct dice *dice, char *restrict password,
                      size_t length)
{
	unsigned seen;

	do {
		seen = 0;
		for (size_t i = 0; i < length; i++) {
			const uint32_t choice = dice_roll(dice, recipe->size);

			password[i] = recipe->alphabet[choice];
			seen |= recipe->class_bits[choice];
		}
	} while (seen != (1U << recipe->classes) - 1);
}

static void draw_easy(const struct recipe *recipe, struct dice *dice, char *restrict password,
                      size_t length)
{
	const uint32_t *const sizes = recipe->class_sizes;
	/*
	 * At an even length, as many words start with a vowel as with a consonant.  At an odd one
	 * the starting class gives one more letter, so its share of the words is that of the
	 * letters.
	 */
	bool second =
	    length % 2 == 0 ? dice_roll(dice, 2) == 1 : dice_roll(dice, recipe->size) >= sizes[0];

	for (size_t i = 0; i < length; i++, second = !second)
		password[i] = recipe->alphabet[second * sizes[0] + dice_roll(dice, sizes[second])];
}

size_t recipe_draw(const struct recipe *recipe, struct dice *dice, char *restrict password)
{
	const size_t length =
	    recipe->shortest + dice_roll(dice, recipe->longest - recipe->shortest + 1);

	if (recipe->style == RECIPE_EASY)
		draw_easy(recipe, dice, password, length);
	else
		draw_hard(recipe, dice, password, length);
	return length;
}
