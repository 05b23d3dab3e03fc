#include "tests/check_main.h"
#include "tictactoe/search.h"

enum { draw = 2, position_keys = 1 << 2 * game_fields };

static struct game after(const char *moves)
{
	struct game game = {0};

	for (; *moves != '\0'; moves++)
		game = game_after(&game, *moves - '1');
	return game;
}

static unsigned set_of(const char *fields)
{
	const struct game game = after(fields);

	return game.marks[0] | game.marks[1];
}

/* Plays every game in which `computer`, if it is a side, keeps to the moves of its level. */
static void walk(const struct game *game, int computer, int level, int results[3], bool *reached)
{
	unsigned choices = game_choices(game);

	if (reached != NULL)
		reached[game->marks[0] << game_fields | game->marks[1]] = true;
	if (choices == 0)
		results[game_winning_fields(game) != 0 ? 1 - game_turn(game) : draw]++;
	else if (game_turn(game) == computer)
		choices = search_advise(game, level).fields;
	for (int field = 0; field < game_fields; field++) {
		if (game_holds(choices, field)) {
			const struct game next = game_after(game, field);

			walk(&next, computer, level, results, reached);
		}
	}
}

START_TEST(the_rules_give_the_known_counts)
{
	static bool reached[position_keys];
	struct game game = {0};
	int results[3] = {0};
	int count = 0;

	walk(&game, -1, SEARCH_PERFECT, results, reached);
	for (int key = 0; key < position_keys; key++)
		count += reached[key];
	ck_assert_int_eq(results[0] + results[1] + results[draw], 255168);
	ck_assert_int_eq(results[0], 131184);
	ck_assert_int_eq(results[1], 77904);
	ck_assert_int_eq(results[draw], 46080);
	ck_assert_int_eq(count, 5478);
}

START_TEST(perfect_play_never_loses_and_medium_can)
{
	struct game game = {0};
	int perfect[3] = {0};
	int medium[3] = {0};

	walk(&game, _i, SEARCH_PERFECT, perfect, NULL);
	walk(&game, _i, SEARCH_MEDIUM, medium, NULL);
	ck_assert_int_eq(perfect[1 - _i], 0);
	ck_assert(perfect[_i] > 0 && perfect[draw] > 0);
	ck_assert_int_gt(medium[1 - _i], 0);
}

static const struct {
	const char *moves;
	const char *best;
	int level;
	int sign;
} positions[] = {
    {"", "123456789", SEARCH_PERFECT, 0},
    {"1", "5", SEARCH_PERFECT, 0},
    {"159", "2468", SEARCH_PERFECT, 0},
    {"1253", "9", SEARCH_PERFECT, 1}, /* 4 and 7 win too, but later */
    {"125", "9", SEARCH_PERFECT, -1}, /* every move loses, but the others at once */
    {"1425", "3", SEARCH_MEDIUM, 1},
    {"152", "3", SEARCH_MEDIUM, 0},
    {"159", "234678", SEARCH_MEDIUM, 0},
    {"1259", "34678", SEARCH_MEDIUM, 0}, /* 4 and 7 would threaten two lines */
    {"1425", "36789", SEARCH_EASY, 0},
};

START_TEST(finds_the_best_moves_and_chooses_each)
{
	const struct game game = after(positions[_i].moves);
	const struct advice advice = search_advise(&game, positions[_i].level);
	uint64_t random = 1;
	unsigned chosen = 0;

	ck_assert_uint_eq(advice.fields, set_of(positions[_i].best));
	ck_assert_int_eq((advice.outcome > 0) - (advice.outcome < 0), positions[_i].sign);
	for (int i = 0; i < 60 && chosen != advice.fields; i++)
		chosen |= 1U << search_choose(&game, positions[_i].level, &random);
	ck_assert_uint_eq(chosen, advice.fields);
}

START_TEST(one_move_can_complete_two_lines)
{
	const struct game game = after("253648791");

	ck_assert_uint_eq(game_winning_fields(&game), set_of("12347"));
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_rules_give_the_known_counts);
	tcase_add_loop_test(tests, perfect_play_never_loses_and_medium_can, 0, 2);
	tcase_add_loop_test(tests, finds_the_best_moves_and_chooses_each, 0, COUNT(positions));
	tcase_add_test(tests, one_move_can_complete_two_lines);
}
