#include "tests/check_main.h"
#include "tests/pty.h"
#include "tests/pty_ways.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

START_TEST(gives_back)
{
	pty_check_gives_back("tool_term", "size 24x80", _i);
}

START_TEST(gives_back_on_exit)
{
	struct pty pty = pty_start("tool_term", 24, 80);

	pty_await_frame(&pty);
	pty_type(&pty, "x");

	const int status = pty_await_status(&pty);

	ck_assert_int_eq(WEXITSTATUS(status), 1);
	pty_assert_given_back(&pty);
	ck_assert_str_eq(emulator_text(pty.screen), "");
	pty_close(&pty);
}

START_TEST(reports_keys_resizes_and_ticks)
{
	struct pty pty = pty_start("tool_term </dev/null", 24, 80);

	pty_await_text(&pty, "size 24x80, key 0, still.");
	pty_type(&pty, "\033[D");
	pty_await_text(&pty, "key 259,");
	pty_resize(&pty, 10, 40);
	pty_await_text(&pty, "size 10x40, key 259, still.");
	pty_type(&pty, " ");
	pty_await_text(&pty, "ticking");
	pty_type(&pty, "q");
	ck_assert_int_eq(pty_await_status(&pty), 0);
	ck_assert_str_eq(emulator_text(pty.screen), "size 10x40, key 32, ticking.");
	ck_assert_int_eq(pty.screen->pages[0].cells[0][0].colour, 31);
	pty_close(&pty);
}

START_TEST(a_lone_escape_is_a_key_and_swallows_none)
{
	struct pty pty = pty_start("tool_term", 24, 80);

	pty_await_frame(&pty);
	pty_type(&pty, "\033");
	pty_await_text(&pty, "key 27,");
	pty_type(&pty, "O");
	pty_await_text(&pty, "key 79,");
	pty_type(&pty, "\033[2$\033q");
	ck_assert_int_eq(pty_await_status(&pty), 0);
	pty_close(&pty);
}

START_TEST(obeys_no_color_unless_it_is_empty)
{
	struct pty pty = pty_start(_i ? "NO_COLOR= tool_term" : "NO_COLOR=1 tool_term", 24, 80);

	pty_await_frame(&pty);
	ck_assert_str_eq(pty.screen->pages[1].cells[0][0].text, "s");
	ck_assert_int_eq(pty.screen->pages[1].cells[0][0].colour, _i ? 31 : 0);
	pty_close(&pty);
}

START_TEST(leaves_an_ignored_signal_ignored)
{
	struct pty pty = pty_start("bash -c 'trap \"\" HUP; exec tool_term'", 24, 80);

	pty_await_frame(&pty);
	pty_signal(&pty, SIGHUP);
	pty_type(&pty, "aq");
	ck_assert_int_eq(pty_await_status(&pty), 0);
	ck_assert_int_eq(pty.screen->erasures, 1);
	pty_close(&pty);
}

START_TEST(time_spent_stopped_gives_no_ticks)
{
	struct pty pty = pty_start("tool_term", 24, 80);

	pty_await_frame(&pty);
	pty_type(&pty, "z");

	const int status = pty_await_status(&pty);

	ck_assert(WIFSTOPPED(status));
	pty_continue(&pty, true);
	pty_await_text(&pty, "key 122,");
	pty_type(&pty, "a");
	pty_await_text(&pty, "key 97,");
	pty_type(&pty, "q");
	ck_assert_int_eq(pty_await_status(&pty), 0);
	ck_assert_str_eq(emulator_text(pty.screen), "size 24x80, key 97, still.");
	pty_close(&pty);
}

START_TEST(ends_while_the_terminal_has_stalled)
{
	struct pty pty = pty_start("tool_term", 24, 80);

	pty_await_frame(&pty);
	pty_type(&pty, "w");
	while (poll(&(struct pollfd){pty.slave, POLLOUT, 0}, 1, 0) == 1)
		poll(NULL, 0, 1);
	pty_signal(&pty, SIGTERM);
	/* The status must come although nothing is read. */
	ck_assert_int_eq(poll(&(struct pollfd){pty.shell_socket, POLLIN, 0}, 1, -1), 1);
	pty.ended = true;
	pty_close(&pty);
}

START_TEST(gives_back_while_output_is_stopped)
{
	struct pty pty = pty_start("tool_term", 24, 80);

	pty_await_frame(&pty);
	ck_assert_int_eq(tcflow(pty.slave, TCOOFF), 0);
	/* It is waiting for a key, or writing a frame, or on its way out. */
	pty_type(&pty, (const char *[]){"", "w", "x"}[_i]);
	pty_signal(&pty, SIGTERM);

	const int status = pty_await_status(&pty);

	ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
	pty_assert_given_back(&pty);
	pty_close(&pty);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, gives_back, 0, pty_way_count);
	tcase_add_test(tests, gives_back_on_exit);
	tcase_add_test(tests, reports_keys_resizes_and_ticks);
	tcase_add_test(tests, a_lone_escape_is_a_key_and_swallows_none);
	tcase_add_loop_test(tests, gives_back_while_output_is_stopped, 0, 3);
	tcase_add_loop_test(tests, obeys_no_color_unless_it_is_empty, 0, 2);
	tcase_add_test(tests, leaves_an_ignored_signal_ignored);
	tcase_add_test(tests, time_spent_stopped_gives_no_ticks);
	tcase_add_test(tests, ends_while_the_terminal_has_stalled);
}
