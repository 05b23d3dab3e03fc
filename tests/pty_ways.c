#include "tests/pty_ways.h"

#include "tests/pty.h"

#include <check.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

enum detour { NONE, STOP_AND_FG, STOP_AND_BG_AND_FG, STAY_STOPPED };

static const struct {
	const char *keys; /* that end it, or NULL to send the signal */
	int signal;       /* that it must die of, or 0 for status 0 */
	enum detour detour;
	bool by_sigstop; /* in place of Ctrl-Z */
} ways[pty_way_count] = {
    {"q", 0, NONE, false},
    {"\003", SIGINT, NONE, false},
    {"\034", SIGQUIT, NONE, false},
    {NULL, SIGTERM, NONE, false},
    {NULL, SIGHUP, NONE, false},
    {NULL, SIGINT, NONE, false},
    {"q", 0, STOP_AND_FG, false},
    {NULL, SIGTERM, STOP_AND_FG, false},
    {"q", 0, STOP_AND_BG_AND_FG, false},
    {NULL, SIGTERM, STAY_STOPPED, false},
    {NULL, SIGXCPU, NONE, false},
    {NULL, SIGALRM, NONE, false},
    {NULL, SIGUSR1, NONE, false},
    {"q", 0, STOP_AND_FG, true},
    {"q", 0, STOP_AND_BG_AND_FG, true},
    {NULL, SIGTERM, STAY_STOPPED, true},
};

static void assert_stops(struct pty *pty, int signal)
{
	const int status = pty_await_status(pty);

	ck_assert(WIFSTOPPED(status));
	ck_assert_int_eq(WSTOPSIG(status), signal);
	pty_assert_given_back(pty);
	ck_assert_str_eq(emulator_text(pty->screen), "");
}

/* The program cannot tidy up.  A user who gets the shell back resets the terminal. */
static void stop_and_reset(struct pty *pty)
{
	const char *const reset = "\033[?2026l\033[0m\033[?7h\033[?25h\033[?1049l";

	pty_signal(pty, SIGSTOP);

	const int status = pty_await_status(pty);

	ck_assert(WIFSTOPPED(status));
	ck_assert_int_eq(tcsetattr(pty->slave, TCSANOW, &pty->first_modes), 0);
	emulator_feed(pty->screen, reset, strlen(reset));
}

static void take_detour(struct pty *pty, const char *text, enum detour detour, bool by_sigstop)
{
	if (by_sigstop) {
		stop_and_reset(pty);
	} else {
		pty_type(pty, "\032");
		assert_stops(pty, SIGTSTP);
	}
	if (detour == STOP_AND_BG_AND_FG) {
		pty_continue(pty, false);
		assert_stops(pty, SIGTTOU);
	}
	if (detour != STAY_STOPPED) {
		pty_continue(pty, true);
		pty_await_text(pty, text);
		pty_assert_taken(pty);
	}
}

void pty_check_gives_back(const char *command, const char *text, int way)
{
	struct pty pty = pty_start(command, 24, 80);

	pty_await_frame(&pty);
	pty_await_text(&pty, text);
	pty_assert_taken(&pty);
	/* Twice, because the first time must leave everything ready for a second. */
	if (ways[way].detour == STOP_AND_FG)
		take_detour(&pty, text, STOP_AND_FG, ways[way].by_sigstop);
	if (ways[way].detour != NONE)
		take_detour(&pty, text, ways[way].detour, ways[way].by_sigstop);
	if (ways[way].keys != NULL)
		pty_type(&pty, ways[way].keys);
	else
		pty_signal(&pty, ways[way].signal);
	if (ways[way].detour == STAY_STOPPED)
		pty_continue(&pty, false);

	const int status = pty_await_status(&pty);

	if (ways[way].signal == 0)
		ck_assert_int_eq(status, 0);
	else
		ck_assert_int_eq(WIFSIGNALED(status) ? WTERMSIG(status) : 0, ways[way].signal);
	pty_assert_given_back(&pty);
	pty_close(&pty);
}
