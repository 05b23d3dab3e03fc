/* The notations of a rule, against the definitions and examples in Golly's help. */
#include "life/board/rule.h"
#include "tests/check_main.h"
#include "tests/naive.h"

#include <stdio.h>

static const char conway_map[] =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

static const struct {
	const char *given;
	const char *spelled;
	int states;
} spellings[] = {
    {"life", "B3/S23", 2},
    {"23/36", "B36/S23", 2},
    {"s23b36", "B36/S23", 2},
    {"B3 / 23", "B3/S23", 2},
    {"B234", "B234/S", 2},
    {"/", "B/S", 2},
    {"B2nic/S", "B2cin/S", 2},
    {"B2CEIKN/S12", "B2-a/S12", 2},
    {"B4-qjrtwz/S", "B4aceikny/S", 2},
    {"B2aceikn3/S", "B23/S", 2},
    {"B2-3/S", "B23/S", 2},
    {"B2-aceikn3/S", "B3/S", 2},
    {"B2cek3i_S12cei", "B2cek3i/S12cei", 2},
    {"2-i34q/3", "B3/S2-i34q", 2},
    {"b2s34h", "B2/S34H", 2},
    {"012/13v", "B13/S012V", 2},
    {"B/S0123456H", "B/S012345678", 2},
    {"LifeHistory", "B3/S23", 7},
    {"LifeSuper", "B3/S23", 26},
    {"B2c3i/S5ihistory", "B2c3i/S5i", 7},
    {"B2/S34HHistory", "B2/S34H", 7},
    {"B3/SSuper", "B3/S", 26},
    {conway_map, "B3/S23", 2},
    {"MAPgAAAAA==", "B0/SV", 2},
    {"MAPAAAAAAAAAAAAAAAAAAAAAQSuper", "B/S6H", 26},
};

START_TEST(spells_as_golly_does)
{
	struct rule rule;
	struct error error;
	int states;

	ck_assert(rule_parse(spellings[_i].given, &rule, &states, &error));

	const struct rule_text spelled = rule_spell(rule);

	ck_assert_str_eq(spelled.text, spellings[_i].spelled);
	ck_assert_int_eq(states, spellings[_i].states);
}
END_TEST

static const char *const refusals[][2] = {
    {"345/2/4", "Generations"},
    {"B2/S/C3", "Generations"},
    {"R5,C2,S33-57,B34-45", "Larger than Life"},
    {"W110", "Wolfram"},
    {"WireWorld", "rule table"},
    {"Banks-I", "rule table"},
    {"History", "rule table"},
    {"LifeInvestigator", "Investigator"},
    {"MAPAAAA", "base 64"},
    {"", "not like"},
    {"23", "not like"},
    {"B9/S", "not like"},
    {"B3/B3", "not like"},
    {"B1a/S", "not like"},
    {"B5z/S", "not like"},
    {"B8c/S", "not like"},
    {"Ba/S", "not like"},
    {"B2a-c/S", "not like"},
    {"B7/SH", "not like"},
    {"B2/S5V", "not like"},
    {"B2a/S3H", "not like"},
    {"B2/S3HV", "not like"},
    {"B3/S23SuperHistory", "not like"},
};

START_TEST(refuses_by_name)
{
	struct error error;

	ck_assert(!rule_parse(refusals[_i][0], &(struct rule){0}, &(int){0}, &error));
	ck_assert_ptr_nonnull(strstr(error.message, refusals[_i][0]));
	ck_assert_ptr_nonnull(strstr(error.message, refusals[_i][1]));
}
END_TEST

START_TEST(every_rule_reads_back)
{
	uint64_t state = 1;

	for (int i = 0; i < 1000; i++) {
		const struct rule rule = naive_random_rule(&state, i);

		ck_assert(rule_equals(naive_rule(rule_spell(rule).text), rule));
	}
}
END_TEST

START_TEST(has_room_for_the_longest_spelling)
{
	static const char half[] = "01c2ace3aceij4aceijkn5aceij6ace7c8";
	char text[100];

	snprintf(text, sizeof text, "B%s/S%s", half, half);

	const struct rule_text spelled = rule_spell(naive_rule(text));

	ck_assert_str_eq(spelled.text, text);
}
END_TEST

/* Each letter by the compass points of its neighbours, clockwise from the north. */
static const char *const letters[] = {
    "1c .o......", "1e o.......", "2c .o.o....", "2e o.o.....", "2k o..o....", "2a oo......",
    "2i o...o...", "2n .o...o..", "3c .o.o.o..", "3e o.o.o...", "3k o.o..o..", "3a ooo.....",
    "3i oo.....o", "3n oo.o....", "3y o..o.o..", "3q oo...o..", "3j oo....o.", "3r oo..o...",
    "4c .o.o.o.o", "4e o.o.o.o.", "4k oo.o..o.", "4a oooo....", "4i oo.oo...", "4n oo.o...o",
    "4y oo.o.o..", "4q ooo..o..", "4j oo..o.o.", "4r ooo.o...", "4t o..ooo..", "4w oo...oo.",
    "4z oo..oo..",
};

START_TEST(gives_each_letter_its_neighbourhoods)
{
	static const int bits[] = {7, 6, 3, 0, 1, 2, 5, 8};
	const char *const letter = letters[_i];

	for (int opposite = 0; opposite < (letter[0] == '4' ? 1 : 2); opposite++) {
		const int count = opposite ? '8' - letter[0] : letter[0] - '0';
		struct rule expected = {0};
		char text[16];

		for (int turn = 0; turn < 8; turn++) {
			unsigned cells = rule_centre;

			for (int i = 0; i < 8; i++)
				if ((letter[3 + i] == 'o') != opposite)
					cells |= 1U
					         << bits[(2 * turn + (turn < 4 ? i : 8 - i)) % 8];
			expected.table[cells / 64] |= UINT64_C(1) << cells % 64;
		}
		snprintf(text, sizeof text, "B/S%d%c", count, letter[1]);
		ck_assert_msg(rule_equals(naive_rule(text), expected), "%s", text);
	}
}
END_TEST

/* Under B1, a lone cell gives birth at each of its neighbours. */
START_TEST(has_the_neighbours_of_each_shape)
{
	static const char *const births[][2] = {
	    {"B1/S", "OOO/O.O/OOO"}, {"B1/SH", "OO./O.O/.OO"}, {"B1/SV", ".O./O.O/.O."}};
	struct board board = naive_soup(3, 3, 0, 0);
	struct board expected = naive_soup(3, 3, 0, 0);

	naive_draw(&board, 1, 1, "O");
	naive_draw(&expected, 0, 0, births[_i][1]);
	naive_advance(&board, naive_rule(births[_i][0]), false, 1);
	ck_assert(naive_equal(&board, &expected));
	board_free(&expected);
	board_free(&board);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, spells_as_golly_does, 0, COUNT(spellings));
	tcase_add_loop_test(tests, refuses_by_name, 0, COUNT(refusals));
	tcase_add_test(tests, every_rule_reads_back);
	tcase_add_test(tests, has_room_for_the_longest_spelling);
	tcase_add_loop_test(tests, gives_each_letter_its_neighbourhoods, 0, COUNT(letters));
	tcase_add_loop_test(tests, has_the_neighbours_of_each_shape, 0, 3);
}
