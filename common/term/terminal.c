#include "term/terminal.h"

#include "portable.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, no cursor, and no wrapping, which a window that shrinks would cause. */
static const char enter_codes[] = "\033[?1049h\033[?25l\033[?7l";

/* A signal may have cut a frame short, so its colour and its synchronized output end here too. */
static const char leave_codes[] = "\033[?2026l\033[0m\033[?7h\033[?25h\033[?1049l";

/* The bytes of one key come closer together than this, and two key presses further apart. */
static const struct timespec sequence_gap = {.tv_nsec = 50000000};

/* A process has one terminal, and signal handlers must reach it. */
static struct sigaction old_actions[portable_signal_limit];
static struct termios old_modes, raw_modes;
static int keyboard = -1;
static int unused_byte = TERM_NO_KEY;
static bool screen_is_stale;
static volatile sig_atomic_t held, disturbed, was_stopped;

static bool write_all(const char *bytes, size_t length)
{
	while (length > 0) {
		const ssize_t count = write(STDOUT_FILENO, bytes, length);

		if (count >= 0) {
			bytes += count;
			length -= (size_t)count;
		} else if (errno == EAGAIN) {
			poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
		} else if (errno != EINTR) {
			return false;
		}
	}
	return true;
}

/* It may be held already: SIGSTOP gives no chance to leave, and the shell then resets the modes. */
static void enter(void)
{
	sigset_t stop;

	/* SIGTTOU stops a background job here until `fg`, so the shell keeps the terminal. */
	sigemptyset(&stop);
	sigaddset(&stop, SIGTTOU);
	sigprocmask(SIG_UNBLOCK, &stop, NULL);
	while (tcdrain(keyboard) == -1 && errno == EINTR)
		;
	if (!held)
		tcgetattr(keyboard, &old_modes);
	raw_modes = old_modes;
	/* ISIG stays, so that Ctrl-C and Ctrl-Z reach the whole of a pipeline. */
	raw_modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
	raw_modes.c_iflag &= ~(tcflag_t)IXON;
	raw_modes.c_cc[VMIN] = 1;
	raw_modes.c_cc[VTIME] = 0;
	held = true;
	tcsetattr(keyboard, TCSANOW, &raw_modes);
	write_all(enter_codes, sizeof enter_codes - 1);
}

/* A job that is killed in the background leaves alone any modes that another has set since. */
static void restore_modes(void)
{
	struct termios modes;

	if (tcgetattr(keyboard, &modes) == 0 &&
	    (tcgetpgrp(keyboard) == getpgrp() ||
	     (modes.c_lflag == raw_modes.c_lflag && modes.c_iflag == raw_modes.c_iflag)))
		tcsetattr(keyboard, TCSANOW, &old_modes);
}

static void leave(void)
{
	if (!held)
		return;
	write_all(leave_codes, sizeof leave_codes - 1);
	restore_modes();
	held = false;
}

/* The same for a program that must end now, even if the terminal takes no output. */
static void leave_without_waiting(void)
{
	/* The shell shares the flags of stdout, so the keyboard serves if it is the same device. */
	const int terminal =
	    keyboard != -1 && tcgetpgrp(STDOUT_FILENO) != -1 ? keyboard : STDOUT_FILENO;
	const int flags = fcntl(terminal, F_GETFL);
	const size_t length = sizeof leave_codes - 1;

	restore_modes();
	/* Restarts stopped output.  On Linux, TCOON alone would not undo a Ctrl-S. */
	tcflow(terminal, TCOOFF);
	tcflow(terminal, TCOON);
	fcntl(terminal, F_SETFL, flags | O_NONBLOCK);
	/* If the codes do not fit, drop the queued frames and try once more. */
	for (int i = 0; i < 2 && write(terminal, leave_codes, length) != (ssize_t)length; i++)
		tcflush(terminal, TCOFLUSH);
	fcntl(terminal, F_SETFL, flags);
	held = false;
}

/* From its handler, lets a signal do what it did before.  Returns if the program goes on. */
static void pass_on(int number)
{
	struct sigaction ours;
	sigset_t none;

	sigemptyset(&none);
	sigaction(number, &old_actions[number], &ours);
	kill(getpid(), number);
	sigprocmask(SIG_SETMASK, &none, NULL);
	sigaction(number, &ours, NULL);
}

/* The work is done here, and not in term_wait, so that it does not wait for a long computation. */
static void on_signal(int number)
{
	const int old_errno = errno;
	const bool was_held = held;

	if (number == SIGTSTP)
		leave();
	else if (was_held && portable_signal_is_fatal(number))
		leave_without_waiting();
	if (number != SIGCONT && number != SIGWINCH)
		pass_on(number);
	if (number != SIGWINCH && was_held) {
		enter();
		was_stopped = true;
	}
	disturbed = true;
	errno = old_errno;
}

static bool is_watched(int number)
{
	return portable_signal_is_fatal(number) || number == SIGTSTP || number == SIGCONT ||
	       number == SIGWINCH;
}

static void watch(int number)
{
	struct sigaction action = {.sa_handler = on_signal};

	/* Nothing may hold up the end: the shell's `kill` sends a stopped job SIGCONT as well. */
	if (portable_signal_is_fatal(number))
		sigfillset(&action.sa_mask);
	/* What nohup or the shell made the program ignore stays ignored. */
	if (sigaction(number, NULL, &old_actions[number]) == 0 &&
	    old_actions[number].sa_handler != SIG_IGN)
		sigaction(number, &action, NULL);
}

void term_take(void)
{
	/* A key that was ready may be gone, taken by another reader or flushed by Ctrl-Z. */
	keyboard = open("/dev/tty", O_RDWR | O_NONBLOCK | O_CLOEXEC);
	screen_is_stale = true;
	atexit(leave);
	for (int number = 1; number < portable_signal_limit; number++)
		if (is_watched(number))
			watch(number);
	enter();
}

void term_give_back(void)
{
	if (!held)
		return;
	leave();
	for (int number = 1; number < portable_signal_limit; number++)
		if (is_watched(number))
			sigaction(number, &old_actions[number], NULL);
	if (keyboard != -1)
		close(keyboard);
	keyboard = -1;
}

/* Returns whether a byte came in time.  It uses pselect, as macOS cannot poll a terminal. */
static bool await_keyboard(const struct timespec *timeout, const sigset_t *blocked)
{
	fd_set ready;

	FD_ZERO(&ready);
	if (keyboard != -1)
		FD_SET((unsigned short)keyboard, &ready); /* musl's macro warns about an int */
	return pselect(keyboard + 1, &ready, NULL, NULL, timeout, blocked) > 0;
}

/* Sleeps until the clock's deadline, a signal or a byte.  Returns whether it was a byte. */
static bool await_byte(const struct term_clock *clock)
{
	const double seconds = clock ? fmax(0, term_clock_deadline(clock) - term_now()) : 0;
	const struct timespec timeout = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
	sigset_t all, usual;

	/* A signal between the look at the flag and the sleep would be missed. */
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &usual);

	const bool came = !disturbed && await_keyboard(clock ? &timeout : NULL, &usual);

	sigprocmask(SIG_SETMASK, &usual, NULL);
	return came && !disturbed;
}

/* One byte at a time, so that what is typed after the last key stays for the shell. */
static int read_byte(void)
{
	unsigned char byte;
	const ssize_t count = read(keyboard, &byte, 1);

	if (count == 1)
		return byte;
	return count == -1 && (errno == EAGAIN || errno == EINTR) ? TERM_NO_KEY : 'q';
}

/* Signals wait meanwhile, or a resize could cut a sequence in two. */
static int read_byte_of_sequence(void)
{
	sigset_t all;

	sigfillset(&all);
	return await_keyboard(&sequence_gap, &all) ? read_byte() : TERM_NO_KEY;
}

static int await_key(const struct term_clock *clock)
{
	int byte = unused_byte;

	unused_byte = TERM_NO_KEY;
	if (byte == TERM_NO_KEY && await_byte(clock))
		byte = read_byte();
	return byte == TERM_ESCAPE ? term_decode_escape(read_byte_of_sequence, &unused_byte) : byte;
}

struct term_event term_wait(struct term_clock *clock)
{
	for (;;) {
		const int key = await_key(clock);
		const double now = term_now();

		if (key != TERM_NO_KEY)
			return (struct term_event){0, key};
		if (disturbed) {
			disturbed = false;
			screen_is_stale = true;
			if (was_stopped && clock != NULL)
				*clock = term_clock_start(clock->rate, term_now());
			was_stopped = false;
			return (struct term_event){0, TERM_NO_KEY};
		}

		const uint64_t ticks = clock ? term_clock_advance(clock, now) : 0;

		if (ticks > 0)
			return (struct term_event){ticks, TERM_NO_KEY};
	}
}

bool term_begin_frame(struct term_screen *screen, struct error *error)
{
	if (!screen_is_stale) {
		term_screen_clear(screen);
		return true;
	}
	screen->coloured = term_can_colour(STDOUT_FILENO);
	screen_is_stale = !term_screen_reset(screen, term_window_size(STDOUT_FILENO), error);
	return !screen_is_stale;
}

bool term_show(struct term_screen *screen, struct error *error)
{
	const struct span changes = term_screen_changes(screen);

	return write_all(changes.text, changes.length) ||
	       error_set(error, 0, "stdout: %s", strerror(errno));
}
