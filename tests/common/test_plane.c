/* The infinite plane against the naive stepper, on a board whose edges life cannot reach. */
#include "life/field/engine.h"
#include "life/field/pen.h"
#include "life/plane/step.h"
#include "life/plane/store.h"
#include "life/plane/survey.h"
#include "life/plane/tree.h"
#include "random/splitmix.h"
#include "tests/check_main.h"
#include "tests/naive.h"

static const uint64_t ample = 64 << 20;
static struct error error;

static struct plane *plane_of(const struct board *board, int64_t x, int64_t y, uint64_t memory)
{
	struct plane *const plane = plane_new(memory, &error);

	ck_assert_msg(plane != NULL && plane_add_board(plane, board, x, y, &error), "%s",
	              error.message);
	return plane;
}

static struct plane *plane_drawn(const char *rows, uint64_t memory)
{
	struct board board = naive_soup(40, 10, 0, 0);

	naive_draw(&board, 0, 0, rows);

	struct plane *const plane = plane_of(&board, 0, 0, memory);

	board_free(&board);
	return plane;
}

static struct engine_report advance(struct plane *plane, struct rule rule, uint64_t steps)
{
	struct engine_report report = {0};

	ck_assert_msg(
	    plane_advance(plane, &(struct engine_settings){.rule = rule}, &steps, &report, &error),
	    "%s", error.message);
	return report;
}

/* A soup with room around it. */
static struct board roomy_soup(int64_t side, int64_t room, uint64_t seed)
{
	struct board board = naive_soup(side, side, seed, 40);

	ck_assert(board_reframe(&board, box_grown(board_box(&board), room), &error));
	return board;
}

static void check_same(struct plane *plane, int64_t x, int64_t y, const struct board *expected)
{
	const struct box live = board_bounds(expected, board_box(expected));
	struct board picture;

	ck_assert(plane_picture(plane,
	                        (struct box){x, y, x + expected->width, y + expected->height},
	                        &picture, &error));
	ck_assert(naive_equal(&picture, expected));
	ck_assert_uint_eq(plane_population(plane), board_population(expected));
	ck_assert(
	    box_equals(plane_bounds(plane), box_is_empty(live) ? live : box_moved(live, x, y)));
	board_free(&picture);
}

/* The second round has so little memory that it collects garbage at nearly every step. */
START_TEST(steps_random_rules_in_random_pieces)
{
	uint64_t state = 1;

	for (int i = 0; i < 24; i++) {
		const uint64_t bits = splitmix_next(&state);
		const uint64_t steps[] = {1, 1 + bits % 70, 16, 1 + (bits >> 8) % 9};
		const struct rule rule =
		    i % 3 == 0 ? RULE_CONWAY : naive_without_b0(naive_random_rule(&state, i));
		const int64_t x = (int64_t)splitmix_next(&state) >> (2 + i * 5 % 58);
		const int64_t y = (int64_t)splitmix_next(&state) >> (2 + i * 11 % 58);
		struct board expected = roomy_soup(1 + (int64_t)(bits >> 48) % 70, 97, bits);
		struct plane *const plane = plane_of(&expected, x, y, _i == 0 ? ample : 96 << 10);

		for (int k = 0; k < COUNT(steps); k++) {
			advance(plane, rule, steps[k]);
			naive_advance(&expected, rule, false, steps[k]);
			check_same(plane, x, y, &expected);
		}
		plane_free(plane);
		board_free(&expected);
	}
}
END_TEST

/* Under B1 life spreads by a cell in each step, from the very corner of the root. */
START_TEST(keeps_up_with_the_speed_of_light)
{
	const struct rule rule = naive_rule("B1/S012345678");
	const int64_t corner = _i % 2 == 0 ? -32 : 31;
	const uint64_t steps = UINT64_C(16) << _i / 2;
	struct board expected = naive_soup(261, 261, 0, 0);

	naive_draw(&expected, 130, 130, "O");

	struct plane *const plane = plane_of(&expected, corner - 130, corner - 130, ample);

	plane->pace = 10;
	advance(plane, rule, steps);
	naive_advance(&expected, rule, false, steps);
	check_same(plane, corner - 130, corner - 130, &expected);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

/* The bounded engine is the reference here; its own tests hold it to the naive stepper. */
START_TEST(steps_chaos_on_a_field)
{
	const struct engine_settings settings = {.rule = _i == 0 ? RULE_CONWAY : RULE_MODLIFE};
	struct board expected = roomy_soup(500, 700, 5);
	struct plane *const plane = plane_of(&expected, -777, 13, ample);
	struct engine *const engine = engine_new(&expected, &settings, &error);

	plane->limit = plane->next_tick = 200 << 10;

	/* Leaves alone would update only the cells near live ones. */
	ck_assert(advance(plane, settings.rule, 699).updates > 699 * 1e6);
	engine_advance(engine, 699);
	check_same(plane, -777, 13, &expected);
	engine_free(engine);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

/* Under B1 life spreads by a cell in each step, so a pen must stop before it reaches any edge. */
START_TEST(keeps_life_inside_a_pen)
{
	const struct kernel *const kernel = kernel_choose(_i < 8 ? NULL : "portable", &error);
	const struct rule rule = naive_rule(_i % 2 == 0 ? "B1/S012345678" : "B1e/S");
	const struct logic logic = logic_of(rule, kernel->runs_tables);
	const int64_t width = _i % 8 < 4 ? 64 : 256;

	for (int64_t gap = 6; gap < 40; gap++) {
		const int64_t places[][2] = {
		    {gap, 48}, {width - 1 - gap, 48}, {32, gap}, {32, 95 - gap}};
		const int64_t *const place = places[(gap + _i / 2) % 4];
		struct board board = naive_soup(width, 96, 0, 0);
		uint64_t left = 1000;

		naive_draw(&board, place[0], place[1], "O");

		struct board expected = naive_copy(&board);

		ck_assert(pen_advance(&board, kernel, &logic, &left, &error));
		ck_assert_uint_lt(left, 1000);
		ck_assert(board_reframe(&board, box_grown(board_box(&board), 1), &error));
		ck_assert(board_reframe(&expected, box_grown(board_box(&expected), 1), &error));
		naive_advance(&expected, rule, false, 1000 - left);
		ck_assert_msg(naive_equal(&board, &expected), "gap %d", (int)gap);
		board_free(&expected);
		board_free(&board);
	}
}
END_TEST

/* Any cells get a pen in which they can take a step, unless they are too far apart. */
START_TEST(makes_room_in_a_pen)
{
	const struct logic logic = logic_of(naive_rule(_i == 0 ? "B3/S23" : "B2/S34H"), false);

	for (int64_t side = 1; side < 200; side++) {
		const struct box live = {-7, 1000, side - 7, 1200 - side};
		const struct box pen = pen_around(live, &logic);

		ck_assert(box_holds(pen, box_grown(live, _i == 0 ? 12 : 4)));
		ck_assert_int_eq(box_height(pen) % 16, 0);
	}
	ck_assert(box_is_empty(pen_around((struct box){0, 0, 4096, 1}, &logic)));
	ck_assert(box_is_empty(pen_around((struct box){0, 0, 1, INT64_MAX}, &logic)));
}
END_TEST

/* Under these rules a soup boils for long within a small box, which may grow or move. */
START_TEST(steps_small_chaos_in_a_pen)
{
	static const char *const rules[] = {"B345/S5", "B3456/S45678", "B34-a5/S5", "B35678/S5678"};
	const struct engine_settings settings = {.rule = naive_rule(rules[_i])};
	const uint64_t steps = 4001 + 333 * (uint64_t)_i;
	struct board expected = roomy_soup(30 + 20 * _i, 200, 7);
	struct plane *const plane = plane_of(&expected, -1001, 77, ample);
	struct engine *const engine = engine_new(&expected, &settings, &error);

	advance(plane, settings.rule, steps);
	engine_advance(engine, steps);
	check_same(plane, -1001, 77, &expected);
	/* HashLife alone would make several leaves in every 16 steps. */
	if (_i == 0)
		ck_assert_uint_lt(plane->leaf_count, steps / 8);
	engine_free(engine);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

/* This soup starts in a pen, and spreads beyond the largest. */
START_TEST(leaves_a_pen_that_is_outgrown)
{
	const struct engine_settings settings = {.rule = naive_rule("B2/S")};
	struct board expected = roomy_soup(400, 300, 2);
	struct plane *const plane = plane_of(&expected, 3, -500, ample);
	struct engine *const engine = engine_new(&expected, &settings, &error);

	plane->lost = 1e12;
	advance(plane, settings.rule, 288);
	engine_advance(engine, 288);
	check_same(plane, 3, -500, &expected);
	engine_free(engine);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

static bool count_down(void *calls, uint64_t remaining)
{
	(void)remaining;
	return --*(int *)calls > 0;
}

/* Runs are stopped ever later: in HashLife, in a pen and on a large field. */
START_TEST(goes_on_from_wherever_it_was_stopped)
{
	static const int64_t sides[] = {150, 700};
	struct engine_settings settings = {.rule = RULE_MODLIFE};
	struct board expected = roomy_soup(sides[_i], 400, 4);
	struct plane *const plane = plane_of(&expected, -300, -600, ample);
	struct engine *const engine = engine_new(&expected, &settings, &error);
	struct engine_report report = {0};
	int runs = 0;
	int calls;

	settings.progress = count_down;
	settings.context = &calls;
	for (uint64_t left = 400; left > 0; runs++) {
		const uint64_t before = left;

		calls = 2 + runs;
		plane->lost = 1e12;
		ck_assert(plane_advance(plane, &settings, &left, &report, &error));
		engine_advance(engine, before - left);
		check_same(plane, -300, -600, &expected);
	}
	ck_assert_int_gt(runs, 2);
	engine_free(engine);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

START_TEST(stays_small_through_many_short_runs)
{
	struct plane *const plane = plane_drawn(".O./..O/OOO", ample);

	plane->limit = 1 << 20;
	for (int i = 0; i < 40000; i++)
		advance(plane, RULE_CONWAY, 1);
	ck_assert_uint_eq(plane->limit, 1 << 20);
	ck_assert(box_equals(plane_bounds(plane), (struct box){10000, 10000, 10003, 10003}));
	plane_free(plane);
}
END_TEST

START_TEST(starts_afresh_when_cleared)
{
	struct plane *const plane = plane_new(ample, &error);

	for (uint64_t seed = 0; seed < 6; seed++) {
		const struct rule rule = naive_rule(seed < 3 ? "B3/S23" : "B3/S2-i34q");
		struct board expected = roomy_soup(seed == 1 ? 400 : 16, 100, seed);

		plane_clear(plane);
		ck_assert(plane_add_board(plane, &expected, -99, 5, &error));
		advance(plane, rule, 99);
		naive_advance(&expected, rule, false, 99);
		check_same(plane, -99, 5, &expected);
		board_free(&expected);
	}
	plane_free(plane);
}
END_TEST

START_TEST(forgets_the_futures_of_another_rule)
{
	struct board expected = roomy_soup(40, 40, 1);
	struct plane *const plane = plane_of(&expected, 0, 0, ample);

	plane_mark(plane, 0);
	advance(plane, RULE_CONWAY, 32);
	plane_swap(plane, 0);
	advance(plane, RULE_MODLIFE, 32);
	naive_advance(&expected, RULE_MODLIFE, false, 32);
	check_same(plane, 0, 0, &expected);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

/* Gosper's gun has 36 cells at each multiple of its period of 30, and adds a glider of 5. */
START_TEST(runs_a_gun_in_any_memory)
{
	struct plane *const plane = plane_drawn(
	    "........................O/......................O.O/............OO......OO............OO/"
	    "...........O...O....OO............OO/OO........O.....O...OO/"
	    "OO........O...O.OO....O.O/..........O.....O.......O/...........O...O/............OO",
	    _i == 0 ? ample : 256 << 10);
	const uint64_t rounds = INT64_MAX / 30;

	advance(plane, RULE_CONWAY, 30 * rounds);
	ck_assert_uint_eq(plane_population(plane), 36 + 5 * rounds);
	plane_free(plane);
}
END_TEST

START_TEST(keeps_its_mark_through_collections)
{
	struct board expected = roomy_soup(60, 0, 3);
	struct plane *const plane = plane_of(&expected, 5, -9, 64 << 10);

	plane_mark(plane, 1);
	ck_assert(advance(plane, RULE_CONWAY, 500).updates / 16384 * sizeof(struct leaf) >
	          (double)plane->memory);
	plane_swap(plane, 1);
	check_same(plane, 5, -9, &expected);
	plane_free(plane);
	board_free(&expected);
}
END_TEST

START_TEST(finds_life_in_any_square)
{
	struct board board = naive_soup(150, 150, 9, 0.2);
	const int64_t left = _i == 0 ? -70 : 3;
	const int64_t top = _i == 0 ? -90 : -200;
	struct plane *const plane = plane_of(&board, left, top, ample);

	for (int64_t side = 1; side <= 1024; side *= 2) {
		const int64_t reach = MAX(288, 2 * side) / side * side;

		for (int64_t y = -reach; y < reach; y += side) {
			for (int64_t x = -reach; x < reach; x += side) {
				const struct box box = box_intersection(
				    board_box(&board),
				    box_moved((struct box){x, y, x + side, y + side}, -left, -top));
				bool expected = false;

				for (int64_t row = box.top; row < box.bottom; row++)
					for (int64_t column = box.left; column < box.right;
					     column++)
						expected |= board_get(&board, column, row);
				if (plane_has_life(plane, x, y, side) != expected)
					ck_abort_msg("side %d at %d,%d", (int)side, (int)x, (int)y);
			}
		}
	}
	plane_free(plane);
	board_free(&board);
}
END_TEST

START_TEST(counts_exactly_or_says_that_it_cannot)
{
	struct plane *const plane = plane_new(ample, &error);

	for (int64_t row = 0; row < 2; row++)
		ck_assert(plane_add(plane, -PLANE_REACH + 1, row * 1000, INT64_MAX, &error));
	ck_assert(plane_add(plane, -5, 0, 9000, &error) && plane_settle(plane, &error));
	ck_assert_uint_eq(plane_population(plane), UINT64_MAX - 1);
	ck_assert(
	    box_equals(plane_bounds(plane), (struct box){-PLANE_REACH + 1, 0, PLANE_REACH, 1001}));
	ck_assert(plane_add(plane, 0, 5, 7, &error) && plane_settle(plane, &error));
	ck_assert_uint_eq(plane_population(plane), UINT64_MAX);
	ck_assert(!plane_add(plane, PLANE_REACH - 1, 0, 2, &error));
	plane_free(plane);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, steps_random_rules_in_random_pieces, 0, 2);
	tcase_add_loop_test(tests, keeps_up_with_the_speed_of_light, 0, 8);
	tcase_add_loop_test(tests, steps_chaos_on_a_field, 0, 2);
	tcase_add_loop_test(tests, keeps_life_inside_a_pen, 0, 16);
	tcase_add_loop_test(tests, makes_room_in_a_pen, 0, 2);
	tcase_add_loop_test(tests, steps_small_chaos_in_a_pen, 0, 4);
	tcase_add_test(tests, leaves_a_pen_that_is_outgrown);
	tcase_add_loop_test(tests, goes_on_from_wherever_it_was_stopped, 0, 2);
	tcase_add_test(tests, stays_small_through_many_short_runs);
	tcase_add_test(tests, starts_afresh_when_cleared);
	tcase_add_test(tests, forgets_the_futures_of_another_rule);
	tcase_add_loop_test(tests, runs_a_gun_in_any_memory, 0, 2);
	tcase_add_test(tests, keeps_its_mark_through_collections);
	tcase_add_loop_test(tests, finds_life_in_any_square, 0, 2);
	tcase_add_test(tests, counts_exactly_or_says_that_it_cannot);
}
