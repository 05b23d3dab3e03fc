#include "tests/check_main.h"
#include "tests/pty.h"
#include "tests/pty_ways.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(gives_back)
{
	pty_check_gives_back("wave", "██", _i);
}

START_TEST(takes_keys_while_text_is_piped_and_follows_a_resize)
{
	struct pty pty = pty_start("wave -a 0 < <(printf '\\033[5m日本語')", 5, 20);

	pty_await_text(&pty, "\n\n       日本語");
	ck_assert_int_eq(pty.screen->pages[1].cells[2][7].colour, 31);
	ck_assert_int_eq(pty.screen->pages[1].cells[2][9].colour, 32);
	pty_resize(&pty, 9, 40);
	pty_await_text(&pty, "\n\n\n\n                 日本語");
	pty_type(&pty, "x\033[Aq");
	ck_assert_int_eq(pty_await_status(&pty), 0);
	pty_close(&pty);
}

static const char *const stop_keys[] = {"q", "Q", "\r", "\033"};

START_TEST(a_key_stops_it_and_later_ones_stay_for_the_shell)
{
	struct pty pty =
	    pty_start("bash -c 'wave; echo stopped; read -r line; echo \"[$line]\"'", 24, 80);
	char keys[16];

	pty_await_frame(&pty);
	/* Text that comes with an escape byte is not a second key press. */
	if (stop_keys[_i][0] == '\033') {
		pty_type(&pty, "\033");
		pty_await_text(&pty, "stopped");
		strlcpy(keys, "ls\r", sizeof keys);
	} else {
		snprintf(keys, sizeof keys, "%sls\r", stop_keys[_i]);
	}
	pty_type(&pty, keys);
	pty_await_text(&pty, "[ls]");
	pty_close(&pty);
}

/* Without a controlling terminal there are no keys, but the frames are the same. */
static const char *const bounded[] = {"wave -n 20", "setsid -w wave -n 20"};

START_TEST(ends_after_its_frames_and_never_wraps)
{
	struct pty pty = pty_start(bounded[_i], 24, 60);

	ck_assert_int_eq(pty_await_status(&pty), 0);
	pty_assert_given_back(&pty);
	ck_assert(pty.screen->frames >= 1 && pty.screen->frames <= 20);
	ck_assert_int_eq(pty.screen->erasures, 1);
	ck_assert_int_eq(pty.screen->overflows, 0);
	ck_assert_str_eq(emulator_text(pty.screen), "");
	pty_close(&pty);
}

START_TEST(dropped_frames_count)
{
	struct pty pty = pty_start("wave -f 100 -n 200 -a 8 -w 41", 24, 80);

	/* Every frame differs, and nothing is read for as long as the whole run takes. */
	pty_await_frame(&pty);
	sleep(2);
	ck_assert_int_eq(pty_await_status(&pty), 0);
	ck_assert_int_lt(pty.screen->frames, 190);
	pty_close(&pty);
}

START_TEST(a_failed_write_gives_back_and_is_reported)
{
	struct pty pty = pty_start("wave 1</dev/tty", 24, 80);
	const int status = pty_await_status(&pty);

	ck_assert_int_eq(WEXITSTATUS(status), 1);
	pty_assert_given_back(&pty);
	ck_assert_str_eq(emulator_text(pty.screen), "wave: stdout: Bad file descriptor");
	pty_close(&pty);
}

/* ksh makes its pipes from sockets. */
START_TEST(text_may_come_through_a_socket)
{
	int ends[2];
	char command[32];

	ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
	ck_assert_int_eq(write(ends[1], "piped", 5), 5);
	close(ends[1]);
	snprintf(command, sizeof command, "wave -a 0 <&%d", ends[0]);

	struct pty pty = pty_start(command, 24, 80);

	pty_await_frame(&pty);
	ck_assert_ptr_nonnull(strstr(emulator_text(pty.screen), "piped"));
	pty_close(&pty);
	close(ends[0]);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, gives_back, 0, pty_way_count);
	tcase_add_test(tests, takes_keys_while_text_is_piped_and_follows_a_resize);
	tcase_add_loop_test(tests, ends_after_its_frames_and_never_wraps, 0, COUNT(bounded));
	tcase_add_loop_test(tests, a_key_stops_it_and_later_ones_stay_for_the_shell, 0,
	                    COUNT(stop_keys));
	tcase_add_test(tests, dropped_frames_count);
	tcase_add_test(tests, text_may_come_through_a_socket);
	tcase_add_test(tests, a_failed_write_gives_back_and_is_reported);
}
