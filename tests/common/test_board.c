/* Finding the live cells of a board, which the engine trusts when it skips the rest. */
#include "tests/check_main.h"
#include "tests/naive.h"

static const int64_t widths[] = {1, 8, 63, 64, 65, 512, 513, 520, 701};

static void assert_box(struct box box, struct box expected)
{
	ck_assert_mem_eq(&box, &expected, sizeof box);
}

START_TEST(finds_a_lone_cell_in_any_column)
{
	const int64_t width = widths[_i];

	for (int64_t x = 0; x < width; x++) {
		struct board board = naive_soup(width, 3, 0, 0);

		naive_draw(&board, x, 1, "O");
		assert_box(board_bounds(&board, board_box(&board)), (struct box){x, 1, x + 1, 2});
		ck_assert(box_is_empty(board_bounds(&board, (struct box){0, 2, width, 3})));
		board_free(&board);
	}
}
END_TEST

START_TEST(looks_only_inside_the_box)
{
	const struct box box = {16, 1, 16 + widths[_i], 4};
	struct board board = naive_soup(box.right + 70, 5, 0, 0);

	naive_draw(&board, box.left - 1, 2, "O");
	naive_draw(&board, box.right, 2, "O");
	naive_draw(&board, box.left, 0, "O/./././O");
	ck_assert(box_is_empty(board_bounds(&board, box)));
	naive_draw(&board, box.left, 3, "O");
	naive_draw(&board, box.right - 1, 1, "O");
	assert_box(board_bounds(&board, box), box);
	board_free(&board);
}
END_TEST

START_TEST(a_soup_deals_its_cells_in_reading_order)
{
	struct board rows = naive_soup(37, 11, 5, 30);
	struct board row = naive_soup(rows.width * rows.height, 1, 5, 30);

	for (int64_t i = 0; i < row.width; i++)
		ck_assert(board_get(&rows, i % rows.width, i / rows.width) ==
		          board_get(&row, i, 0));
	board_free(&row);
	board_free(&rows);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_soup_deals_its_cells_in_reading_order);
	tcase_add_loop_test(tests, finds_a_lone_cell_in_any_column, 0, COUNT(widths));
	tcase_add_loop_test(tests, looks_only_inside_the_box, 0, COUNT(widths));
}
