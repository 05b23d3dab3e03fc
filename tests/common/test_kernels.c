/* Every kernel against the naive stepper, one tile at a time. */
#include "life/board/bits.h"
#include "life/board/hensel.h"
#include "life/field/tile.h"
#include "random/splitmix.h"
#include "tests/check_main.h"
#include "tests/naive.h"

#include <stdlib.h>

extern const struct kernel kernel_avx512_emulated;
extern const struct kernel kernel_avx512_vbmi_emulated;

static const int64_t sizes[] = {1, 2, 3, 7, 8, 9, 63, 64, 65, 127, 129, 511, 512, 513};
static const struct kernel *kernels[6];

static void check_pass(const struct kernel *kernel, const struct board *from, struct rule rule,
                       bool torus, int generations)
{
	struct board expected = naive_copy(from);
	struct board to = naive_soup(from->width, from->height, 0, 0);
	const struct logic logic = logic_of(rule, kernel->runs_tables);
	const struct pass pass = {kernel, &logic, torus, generations, from, &to};
	uint64_t *const workspace = tile_new_workspace(from->width + 64, from->height + 64);
	struct changes changes;

	tile_step(&pass, (struct box){0, 0, from->width, from->height}, workspace, &changes);
	naive_advance(&expected, rule, torus, (uint64_t)generations);
	ck_assert_msg(naive_equal(&to, &expected), "%s, %s, %d by %d, torus %d, %d steps",
	              kernel->name, rule_spell(rule).text, (int)from->width, (int)from->height,
	              torus, generations);
	free(workspace);
	board_free(&to);
	board_free(&expected);
}

static void check_square(const struct kernel *kernel, struct board board, struct rule rule,
                         int generations)
{
	const struct logic logic = logic_of(rule, kernel->runs_tables);
	uint32_t rows[4][32];
	uint32_t centre[32];

	for (int k = 0; k < 128; k++)
		rows[k / 32][k % 32] =
		    (uint32_t)(bits_at(board_row(&board, k / 64 * 32 + k % 32), k & 32) >> 32);
	kernel->step_square((const uint32_t *[]){rows[0], rows[1], rows[2], rows[3]}, centre,
	                    &logic, generations);
	naive_advance(&board, rule, false, (uint64_t)generations);
	for (int y = 0; y < 32; y++)
		if (centre[y] != bits_at(board_row(&board, 16 + y), 16) >> 32)
			ck_abort_msg("%s, %s, row %d", kernel->name, rule_spell(rule).text, y);
	board_free(&board);
}

static struct rule draw_rule(uint64_t *state)
{
	const uint64_t bits = splitmix_next(state);

	if (bits % 8 < 2)
		return bits % 8 == 0 ? RULE_CONWAY : RULE_MODLIFE;
	return naive_random_rule(state, (int)(bits >> 40));
}

START_TEST(agrees_at_every_size)
{
	uint64_t state = (uint64_t)_i;

	for (int i = 0; i < COUNT(sizes) * COUNT(sizes); i++) {
		struct board board = naive_soup(sizes[i / COUNT(sizes)], sizes[i % COUNT(sizes)],
		                                splitmix_next(&state), 50);

		for (int torus = 0; torus <= 1; torus++)
			check_pass(kernels[_i], &board, draw_rule(&state), torus, 1 + i % 9);
		board_free(&board);
	}
}
END_TEST

START_TEST(agrees_at_every_tile_width)
{
	for (int64_t width = 64; width <= 4096; width *= 2) {
		for (int64_t less = 0; less <= 17; less += 17) {
			struct board board = naive_soup(width - less, 21, (uint64_t)width, 40);

			check_pass(kernels[_i], &board, RULE_CONWAY, false, 5);
			check_pass(kernels[_i], &board, naive_rule("B2/S34H"), false, 2);
			board_free(&board);
		}
	}
}
END_TEST

/* All 4,096 blocks of 3 by 4 cells, at even and odd rows: every input of a pair's circuit. */
START_TEST(knows_every_neighbourhood)
{
	struct board board = naive_soup(INT64_C(3) * 1024, INT64_C(5) * 8, 0, 0);

	for (int64_t block = 0; block < 8192; block++)
		for (int64_t cell = 0; cell < 12; cell++)
			board_set_run(&board, block / 8 * 3 + cell % 3, block % 8 * 5 + cell / 3,
			              block / 2 >> cell & 1);
	check_pass(kernels[_i], &board, RULE_CONWAY, false, 1);
	check_pass(kernels[_i], &board, RULE_MODLIFE, false, 1);
	for (int count = 0; count <= 8; count++) {
		check_pass(kernels[_i], &board, rule_life_like(1U << count, 0), false, 1);
		check_pass(kernels[_i], &board, rule_life_like(0, 1U << count), false, 1);
	}
	board_free(&board);
}
END_TEST

/* Each letter alone, and then turned over in a random rule, on all 512 neighbourhoods. */
START_TEST(knows_every_letter)
{
	struct board board = naive_soup(INT64_C(3) * 32, INT64_C(3) * 16, 0, 0);
	uint64_t state = (uint64_t)_i;

	for (int64_t block = 0; block < rule_neighbourhoods; block++)
		for (int64_t cell = 0; cell < 9; cell++)
			board_set_run(&board, block / 16 * 3 + cell % 3, block % 16 * 3 + cell / 3,
			              block >> cell & 1);
	for (int i = 0; i < 2 * 9; i++) {
		for (const char *letter = hensel_letters(i / 2); *letter != '\0'; letter++) {
			const char text[] = {"BS"[i % 2], (char)('0' + i / 2), *letter, '\0'};
			const struct rule alone = naive_rule(text);
			struct rule mixed = naive_random_rule(&state, 1);

			for (int k = 0; k < COUNT(mixed.table); k++)
				mixed.table[k] ^= alone.table[k];
			check_pass(kernels[_i], &board, alone, false, 1);
			check_pass(kernels[_i], &board, mixed, false, 2);
			check_square(kernels[_i], naive_soup(64, 64, splitmix_next(&state), 50),
			             naive_without_b0(mixed), 2);
		}
	}
	board_free(&board);
}
END_TEST

START_TEST(steps_the_centre_of_a_square)
{
	uint64_t state = (uint64_t)_i;

	for (int i = 0; i < 64; i++) {
		const struct board board = naive_soup(64, 64, splitmix_next(&state), 40);

		check_square(kernels[_i], board, naive_without_b0(draw_rule(&state)), 1 + i % 16);
	}
}
END_TEST

/* Small soups die, settle or spread, anywhere in the square, so that rows are skipped. */
START_TEST(steps_a_square_that_is_mostly_still)
{
	static const char *const rules[] = {"B3/S2-i34q", "B2-a/S12", "B1e/S", "B2/S34H", "B4c/S8"};
	uint64_t state = (uint64_t)_i;

	for (int i = 0; i < 400; i++) {
		const uint64_t bits = splitmix_next(&state);
		struct board board = naive_soup(1 + i % 7, 1 + i % 9, bits, 50);
		const struct box square = box_moved((struct box){0, 0, 64, 64},
		                                    -(int64_t)(bits % 64), -(int64_t)(bits >> 58));
		struct error error;

		ck_assert(board_reframe(&board, square, &error));
		check_square(kernels[_i], board, naive_rule(rules[i % COUNT(rules)]), 16 - i % 11);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	static const char *const names[] = {"portable", "avx2", "avx512"};
	struct error error;
	int count = 0;

	for (int i = 0; i < COUNT(names); i++)
		if ((kernels[count] = kernel_choose(names[i], &error)) != NULL)
			count++;
		else
			skip_tests(names[i], "this processor cannot run that kernel");
#ifdef __x86_64__
	if (kernels[count - 1] == &kernel_avx512_vbmi)
		kernels[count++] = &kernel_avx512;
#endif
	kernels[count++] = &kernel_avx512_emulated;
	kernels[count++] = &kernel_avx512_vbmi_emulated;
	tcase_add_loop_test(tests, agrees_at_every_size, 0, count);
	tcase_add_loop_test(tests, agrees_at_every_tile_width, 0, count);
	tcase_add_loop_test(tests, knows_every_neighbourhood, 0, count);
	tcase_add_loop_test(tests, knows_every_letter, 0, count);
	tcase_add_loop_test(tests, steps_a_square_that_is_mostly_still, 0, count);
	tcase_add_loop_test(tests, steps_the_centre_of_a_square, 0, count);
}
