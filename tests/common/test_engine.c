/* The tiling, the skipping, the threads and the cycle search against the naive stepper. */
#include "life/field/engine.h"
#include "random/splitmix.h"
#include "tests/check_main.h"
#include "tests/naive.h"

#include <stdlib.h>

static const char glider[] = ".O./..O/OOO";
static const char *const patterns[] = {glider,        "OOO/O../.O.", ".O./O../OOO", "OOO/..O/.O.",
                                       ".OO/OO./.O.", "OOO",         "OO/OO",       "OOOOOOOOOO"};

static struct engine *start(struct board *board, struct rule rule, bool torus, int threads)
{
	const struct engine_settings settings = {.rule = rule, .torus = torus, .threads = threads};
	struct error error;
	struct engine *const engine = engine_new(board, &settings, &error);

	ck_assert_ptr_nonnull(engine);
	return engine;
}

/* Advances by each of the steps in turn, up to a 0.  Frees the board. */
static void check_run(struct board board, struct rule rule, bool torus, int threads,
                      const uint64_t *steps)
{
	struct board expected = naive_copy(&board);
	struct engine *const engine = start(&board, rule, torus, threads);

	for (; *steps != 0; steps++) {
		engine_advance(engine, *steps);
		naive_advance(&expected, rule, torus, *steps);
		ck_assert_msg(naive_equal(&board, &expected), "%s, %d by %d, torus %d, %d steps",
		              rule_spell(rule).text, (int)board.width, (int)board.height, torus,
		              (int)*steps);
	}
	engine_free(engine);
	board_free(&expected);
	board_free(&board);
}

START_TEST(steps_random_rules_in_random_pieces)
{
	uint64_t state = (uint64_t)_i;

	for (int i = 0; i < 40; i++) {
		const uint64_t bits = splitmix_next(&state);
		const uint64_t size = splitmix_next(&state);
		const uint64_t steps[] = {1, 1, 1 + bits % 300, 1 + size % 31, 0};
		const struct rule rule = naive_random_rule(&state, i);

		check_run(naive_soup(1 + (int64_t)(size >> 16) % 300,
		                     1 + (int64_t)(size >> 40) % 40, bits, i % 3 == 0 ? 1 : 50),
		          rule, _i, 1, steps);
	}
}
END_TEST

static const int64_t shapes[][2] = {{8300, 20}, {4097, 33}, {2100, 40}, {30, 2100}, {1, 3000}};

START_TEST(joins_the_tiles_of_a_full_board)
{
	static const uint64_t steps[] = {130, 1, 0};
	const int64_t *const shape = shapes[_i / 2];

	check_run(naive_soup(shape[0], shape[1], 1, 50), RULE_MODLIFE, _i % 2, 1, steps);
}
END_TEST

/* Patterns astride the borders of bands and zones and the edges, with all else skipped. */
START_TEST(follows_sparse_patterns_across_borders)
{
	static const uint64_t steps[] = {175, 7, 60, 0};
	struct board board = naive_soup(390 + _i, 1100, 0, 0);
	uint64_t state = (uint64_t)_i;

	for (int i = 0; i < 2 * COUNT(patterns); i++) {
		const int64_t x = 128 * (int64_t)(splitmix_next(&state) % 4);
		const int64_t y = 550 * (int64_t)(splitmix_next(&state) % 2);

		naive_draw(&board, board.width + x - 25 + (int64_t)(splitmix_next(&state) % 50),
		           board.height + y - 25 + (int64_t)(splitmix_next(&state) % 50),
		           patterns[i / 2]);
	}
	check_run(board, RULE_CONWAY, _i % 2, 1, steps);
}
END_TEST

/* Under B1 a change spreads by a cell in each step, so no halo may be a cell short. */
START_TEST(keeps_up_with_the_speed_of_light)
{
	static const uint64_t steps[] = {150, 0};
	struct board board = naive_soup(400, 1100, 0, 0);

	naive_draw(&board, 100 + _i, 500 + _i, "O");
	check_run(board, naive_rule("B1/S012345678"), _i % 2, 1, steps);
}
END_TEST

START_TEST(gives_the_same_board_with_threads)
{
	static const uint64_t steps[] = {61, 0};
	struct board board = naive_soup(1601, 1300, 3, 50);
	struct engine *const engine = start(&board, RULE_CONWAY, _i, 3);

	ck_assert_int_eq(engine_report(engine).threads, 3);
	engine_free(engine);
	check_run(board, RULE_CONWAY, _i, 3, steps);
}
END_TEST

/* A small board cannot keep threads busy, and each thread's tile counts against the memory. */
START_TEST(limits_threads_by_the_size_of_the_board)
{
	static const int sizes_and_threads[][2] = {{100, 1}, {4096, 10}, {8192, 16}};
	const int size = sizes_and_threads[_i][0];
	struct board board = naive_soup(size, size, 0, 0);
	struct engine *const engine = start(&board, RULE_CONWAY, false, engine_most_threads);

	ck_assert_int_eq(engine_report(engine).threads, sizes_and_threads[_i][1]);
	engine_free(engine);
	board_free(&board);
}
END_TEST

static bool count_down(void *calls, uint64_t remaining)
{
	(void)remaining;
	return --*(int *)calls > 0;
}

/* Each glider is in a band of its own, so a pass is stopped after stepping some of them. */
START_TEST(goes_on_from_wherever_it_was_stopped)
{
	int calls;
	const struct engine_settings settings = {
	    .rule = RULE_CONWAY, .threads = 1, .progress = count_down, .context = &calls};
	struct board board = naive_soup(100, 3000, 0, 0);
	struct error error;
	int runs = 0;

	for (int64_t y = 10; y < board.height; y += 1000)
		naive_draw(&board, 5, y, glider);

	struct board expected = naive_copy(&board);
	struct engine *const engine = engine_new(&board, &settings, &error);

	for (uint64_t left = 250; left > 0; runs++) {
		const uint64_t before = left;

		calls = 2 + runs;
		left = engine_advance(engine, left);
		naive_advance(&expected, RULE_CONWAY, false, before - left);
		ck_assert(naive_equal(&board, &expected));
	}
	ck_assert_int_gt(runs, 2);
	engine_free(engine);
	board_free(&expected);
	board_free(&board);
}
END_TEST

START_TEST(jumps_cycles_exactly)
{
	static const uint64_t steps[] = {20011, 7001, 0};
	const struct rule blinking = naive_rule("B0/S");

	check_run(naive_soup(21, 17, (uint64_t)_i, 40), _i < 7 ? RULE_CONWAY : blinking, _i % 2, 1,
	          steps);
}
END_TEST

/* On a torus of 13 by 11 a glider is back after 4 * 13 * 11 steps. */
START_TEST(finds_a_long_period)
{
	struct board board = naive_soup(13, 11, 0, 0);

	naive_draw(&board, 0, 0, glider);

	struct board expected = naive_copy(&board);
	struct engine *const engine = start(&board, RULE_CONWAY, true, 1);

	engine_advance(engine, INT64_MAX);
	naive_advance(&expected, RULE_CONWAY, true, INT64_MAX % 572);
	ck_assert(naive_equal(&board, &expected));
	ck_assert_uint_eq(engine_report(engine).cycle % 572, 0);
	ck_assert_uint_lt(engine_report(engine).stepped, 50000);
	engine_advance(engine, 5);
	naive_advance(&expected, RULE_CONWAY, true, 5);
	ck_assert(naive_equal(&board, &expected));
	engine_free(engine);
	board_free(&expected);
	board_free(&board);
}
END_TEST

/* The period is 4 * 251 * 257. */
START_TEST(finds_a_cycle_in_a_few_rounds)
{
	struct board board = naive_soup(251, 257, 0, 0);

	naive_draw(&board, 0, 0, glider);

	struct board expected = naive_copy(&board);
	struct engine *const engine = start(&board, RULE_CONWAY, true, 1);

	engine_advance(engine, UINT64_C(258028) * 1000003);
	ck_assert(naive_equal(&board, &expected));
	ck_assert_uint_lt(engine_report(engine).stepped, UINT64_C(4) * 258028);
	engine_free(engine);
	board_free(&expected);
	board_free(&board);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, steps_random_rules_in_random_pieces, 0, 2);
	tcase_add_loop_test(tests, joins_the_tiles_of_a_full_board, 0, 2 * COUNT(shapes));
	tcase_add_loop_test(tests, follows_sparse_patterns_across_borders, 0, 4);
	tcase_add_loop_test(tests, keeps_up_with_the_speed_of_light, 0, 2);
	tcase_add_loop_test(tests, gives_the_same_board_with_threads, 0, 2);
	tcase_add_loop_test(tests, limits_threads_by_the_size_of_the_board, 0, 3);
	tcase_add_test(tests, goes_on_from_wherever_it_was_stopped);
	tcase_add_loop_test(tests, jumps_cycles_exactly, 0, 9);
	tcase_add_test(tests, finds_a_long_period);
	tcase_add_test(tests, finds_a_cycle_in_a_few_rounds);
}
