#include "passgen/entropy.h"
#include "random/splitmix.h"
#include "tests/check_main.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static void fill_seeded(void *bytes, size_t length)
{
	static uint64_t state = 2026;

	for (size_t i = 0; i < length; i++)
		((uint8_t *)bytes)[i] = (uint8_t)splitmix_next(&state);
}

static void fill_counting(void *words, size_t length)
{
	static uint16_t next;

	for (size_t i = 0; i < length / sizeof next; i++)
		((uint16_t *)words)[i] = next++;
}

static const uint32_t sides[] = {1, 2, 5, 21, 26, 94, 3001, 4096};

/* Given every 16-bit value once, fair dice show each side equally often. */
START_TEST(dice_have_no_bias_at_all)
{
	static uint32_t counts[4096];
	struct dice dice = {.fill = fill_counting};
	const uint32_t each = 65536 / sides[_i];

	for (uint32_t roll = 0; roll < 3 * each * sides[_i]; roll++)
		counts[dice_roll(&dice, sides[_i])]++;
	for (uint32_t side = 0; side < sides[_i]; side++)
		ck_assert_uint_eq(counts[side], 3 * (uintmax_t)each);
}

/* Small enough to list every string: up to 6 characters and 5 places. */
static const struct sample {
	enum recipe_style style;
	const char *alphabet;
	uint32_t shortest, longest;
} samples[] = {
    {RECIPE_HARD, "aB1!", 3, 5},   {RECIPE_HARD, "abc12~", 3, 4}, {RECIPE_HARD, "ab1234", 2, 2},
    {RECIPE_HARD, "z#$", 2, 5},    {RECIPE_HARD, "789", 1, 3},    {RECIPE_HARD, "x", 2, 4},
    {RECIPE_EASY, "abcde", 1, 5},  {RECIPE_EASY, "uxyz", 3, 4},   {RECIPE_EASY, "bcd", 1, 1},
    {RECIPE_MIXED, "abC1!", 4, 5}, {RECIPE_MIXED, "aXYZ", 2, 4},  {RECIPE_MIXED, "aB12", 3, 3},
};

enum { most_length = 5, most_strings = 6 * 6 * 6 * 6 * 6 };

static struct recipe recipe_for(const struct sample *sample)
{
	bool excluded[UINT8_MAX + 1];

	for (int byte = 0; byte <= UINT8_MAX; byte++)
		excluded[byte] = strchr(sample->alphabet, byte) == NULL;

	struct recipe recipe = recipe_new(sample->style, excluded);

	recipe.shortest = sample->shortest;
	recipe.longest = sample->longest;
	ck_assert_ptr_null(recipe_obstacle(&recipe));
	return recipe;
}

static int kinds_in(const char *text, bool mixed)
{
	int kinds = 0;

	for (; *text != '\0'; text++)
		kinds |= mixed && isupper(*text) ? 8 : isalpha(*text) ? 1 : isdigit(*text) ? 2 : 4;
	return kinds;
}

/* The rules again, as the manual words them. */
static bool is_valid(const struct sample *sample, const char *word)
{
	const bool mixed = sample->style == RECIPE_MIXED;

	if (sample->style != RECIPE_EASY)
		return kinds_in(word, mixed) == kinds_in(sample->alphabet, mixed);
	for (; word[0] != '\0' && word[1] != '\0'; word++)
		if (!strchr("aeiou", word[0]) == !strchr("aeiou", word[1]))
			return false;
	return true;
}

/* Gives each string its due chance.  Its index has its characters as digits, the first lowest. */
static void list_chances(const struct sample *sample, double chances[][most_strings])
{
	const size_t base = strlen(sample->alphabet);

	for (uint32_t length = sample->shortest; length <= sample->longest; length++) {
		const size_t strings = (size_t)pow((double)base, length);
		double valid = 0;

		for (size_t index = 0; index < strings; index++) {
			char word[most_length + 1] = "";

			for (size_t i = 0, rest = index; i < length; i++, rest /= base)
				word[i] = sample->alphabet[rest % base];
			chances[length][index] = is_valid(sample, word);
			valid += chances[length][index];
		}
		for (size_t index = 0; index < strings; index++)
			chances[length][index] /= valid * (sample->longest - sample->shortest + 1);
	}
}

START_TEST(entropy_equals_a_brute_force_count)
{
	static double chances[most_length + 1][most_strings];
	const struct recipe recipe = recipe_for(&samples[_i]);
	double shannon = 0;
	double likeliest = 0;

	list_chances(&samples[_i], chances);
	for (int length = 0; length <= most_length; length++) {
		for (int index = 0; index < most_strings; index++) {
			const double chance = chances[length][index];

			shannon -= chance > 0 ? chance * log2(chance) : 0;
			likeliest = fmax(likeliest, chance);
		}
	}
	ck_assert_double_eq_tol(entropy_of(&recipe).shannon_bits, shannon, 1e-9);
	ck_assert_double_eq_tol(entropy_of(&recipe).min_bits, -log2(likeliest), 1e-9);
}

START_TEST(draws_follow_those_chances)
{
	static double chances[most_length + 1][most_strings];
	static int counts[most_length + 1][most_strings];
	const int draws = 300000;
	const char *const alphabet = samples[_i].alphabet;
	const struct recipe recipe = recipe_for(&samples[_i]);
	struct dice dice = {.fill = fill_seeded};
	double chi_square = 0;
	double freedom = -1;

	list_chances(&samples[_i], chances);
	for (int i = 0; i < draws; i++) {
		char word[most_length];
		const size_t length = recipe_draw(&recipe, &dice, word);
		size_t index = 0;

		for (size_t at = length; at-- > 0;)
			index = index * strlen(alphabet) +
			        (size_t)(strchr(alphabet, word[at]) - alphabet);
		if (chances[length][index] == 0)
			ck_abort_msg("drew %.*s", (int)length, word);
		counts[length][index]++;
	}
	for (int length = 0; length <= most_length; length++) {
		for (int index = 0; index < most_strings; index++) {
			const double due = draws * chances[length][index];

			chi_square += due > 0 ? pow(counts[length][index] - due, 2) / due : 0;
			freedom += due > 0;
		}
	}
	/* Four standard deviations above the mean. */
	ck_assert_double_lt(chi_square, freedom + 4 * sqrt(2 * freedom));
}

START_TEST(a_length_reaches_its_own_entropy_and_no_more)
{
	struct recipe recipe = recipe_for(&samples[_i]);

	recipe.shortest = recipe.longest;

	const uint32_t length = recipe.longest;
	const double bits = entropy_of(&recipe).min_bits;

	ck_assert(entropy_reach(&recipe, bits));
	ck_assert_uint_eq(recipe.longest, bits > 0 ? length : 1);
	ck_assert(!entropy_reach(&recipe, bits + 1e-6) || recipe.shortest == length + 1);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, dice_have_no_bias_at_all, 0, COUNT(sides));
	tcase_add_loop_test(tests, entropy_equals_a_brute_force_count, 0, COUNT(samples));
	tcase_add_loop_test(tests, draws_follow_those_chances, 0, COUNT(samples));
	tcase_add_loop_test(tests, a_length_reaches_its_own_entropy_and_no_more, 0, COUNT(samples));
}
