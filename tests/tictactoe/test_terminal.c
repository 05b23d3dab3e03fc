#include "tests/check_main.h"
#include "tests/pty.h"

#include <string.h>
#include <sys/wait.h>

START_TEST(colours_the_marks_and_the_winning_line)
{
	struct pty pty = pty_start("tictactoe < <(echo 1 4 2 5 3)", 14, 80);
	const struct emulator_page *const page = &pty.screen->pages[0];

	ck_assert_int_eq(pty_await_status(&pty), 0);
	ck_assert_ptr_nonnull(strstr(emulator_text(pty.screen),
	                             " O | O | O\n   |   |\n---+---+---\n   |   |\n X | X | 6\n"));
	ck_assert_int_eq(page->cells[1][9].colour, 7);
	ck_assert_int_eq(page->cells[5][1].colour, 31);
	ck_assert_int_eq(page->cells[5][9].colour, 0);
	pty_assert_given_back(&pty);
	pty_close(&pty);
}

START_TEST(each_prompt_has_a_line_of_its_own)
{
	struct pty pty = pty_start("tictactoe", 60, 80);

	pty_await_text(&pty, ">>>");
	pty_type(&pty, "5 5\n");
	pty_await_text(&pty, ">>>\nField 5 is already taken.\n"
	                     "Player 2 (krzyżyk), please enter number of the field to use:\n>>>");
	pty_type(&pty, "\004");

	const int status = pty_await_status(&pty);

	ck_assert_int_eq(WEXITSTATUS(status), 1);
	ck_assert_ptr_nonnull(strstr(emulator_text(pty.screen), ">>>\ntictactoe: stdin"));
	pty_close(&pty);
}

START_TEST(names_the_marks_once_and_asks_again_after_an_empty_line)
{
	struct pty pty = pty_start("tictactoe", 60, 80);

	pty_await_text(&pty, "Player 1 (kółko) is O, and Player 2 (krzyżyk) is X.\n");
	pty_await_text(&pty, ">>>");
	pty_type(&pty, "5 \n");
	pty_await_text(&pty, "(krzyżyk), please enter number of the field to use:\n>>>");
	pty_type(&pty, " \n");
	pty_await_text(&pty,
	               ">>>\nPlayer 2 (krzyżyk), please enter number of the field to use:\n>>>");
	pty_type(&pty, "q\n");
	ck_assert_int_eq(pty_await_status(&pty), 0);

	const char *const text = emulator_text(pty.screen);

	ck_assert_ptr_null(strstr(strstr(text, "is X") + 1, "is X"));
	pty_close(&pty);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, names_the_marks_once_and_asks_again_after_an_empty_line);
	tcase_add_test(tests, colours_the_marks_and_the_winning_line);
	tcase_add_test(tests, each_prompt_has_a_line_of_its_own);
}
