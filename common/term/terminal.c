#include "term/terminal.h"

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

static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGABRT,
                              SIGPIPE, SIGTSTP, SIGCONT, SIGWINCH};
enum { signal_count = sizeof signals / sizeof signals[0] };

/* A process has one terminal, and signal handlers must reach it. */
static struct sigaction old_actions[signal_count];
static struct termios old_modes;
static int keyboard = -1;
static enum term_key_state key_state;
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

static void enter(void)
{
	/* A background job stops here until `fg`, and so never saves the shell's own modes. */
	while (tcdrain(keyboard) == -1 && errno == EINTR)
		;
	tcgetattr(keyboard, &old_modes);

	struct termios modes = old_modes;

	/* ISIG stays, so that Ctrl-C and Ctrl-Z reach the whole of a pipeline. */
	modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
	modes.c_iflag &= ~(tcflag_t)IXON;
	modes.c_cc[VMIN] = 1;
	modes.c_cc[VTIME] = 0;
	held = true;
	tcsetattr(keyboard, TCSANOW, &modes);
	write_all(enter_codes, sizeof enter_codes - 1);
}

static void leave(void)
{
	if (!held)
		return;
	tcsetattr(keyboard, TCSANOW, &old_modes);
	write_all(leave_codes, sizeof leave_codes - 1);
	held = false;
}

/* From its handler, lets a signal do what it does by default.  Returns if the program goes on. */
static void act_by_default(int number)
{
	struct sigaction ours;
	sigset_t none;

	/* SIGTTOU must get through as well, or `bg` would take the terminal from the shell. */
	sigemptyset(&none);
	sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
	kill(getpid(), number);
	sigprocmask(SIG_SETMASK, &none, NULL);
	sigaction(number, &ours, NULL);
}

/* The work is done here, and not in term_wait, so that it does not wait for a long computation. */
static void on_signal(int number)
{
	const int old_errno = errno;

	if (number == SIGTSTP) {
		const bool was_held = held;

		leave();
		act_by_default(number);
		if (was_held)
			enter();
		was_stopped = true;
	} else if (number != SIGCONT && number != SIGWINCH) {
		/* Frames queued for a terminal that has stalled would keep the program alive. */
		if (held && poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 0)
			tcflush(STDOUT_FILENO, TCOFLUSH);
		leave();
		act_by_default(number);
	}
	disturbed = true;
	errno = old_errno;
}

void term_take(void)
{
	const struct sigaction action = {.sa_handler = on_signal};

	/* A key that was ready may be gone, taken by another reader or flushed by Ctrl-Z. */
	keyboard = open("/dev/tty", O_RDWR | O_NONBLOCK | O_CLOEXEC);
	screen_is_stale = true;
	atexit(leave);
	for (size_t i = 0; i < signal_count; i++) {
		sigaction(signals[i], NULL, &old_actions[i]);
		/* What nohup or the shell made the program ignore stays ignored. */
		if (old_actions[i].sa_handler != SIG_IGN)
			sigaction(signals[i], &action, NULL);
	}
	enter();
}

void term_give_back(void)
{
	if (!held)
		return;
	leave();
	for (size_t i = 0; i < signal_count; i++)
		sigaction(signals[i], &old_actions[i], NULL);
	if (keyboard != -1)
		close(keyboard);
	keyboard = -1;
}

/* Sleeps until the clock's deadline, a signal or a byte.  Returns whether it was a byte. */
static bool await_byte(const struct term_clock *clock)
{
	const double seconds = clock ? fmax(0, term_clock_deadline(clock) - term_now()) : 0;
	const struct timespec timeout = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
	sigset_t all, usual;
	fd_set ready;
	int count = 0;

	FD_ZERO(&ready);
	if (keyboard != -1)
		FD_SET((unsigned short)keyboard, &ready);
	/* A signal between the look at the flag and the sleep would be missed. */
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &usual);
	if (!disturbed)
		count = pselect(keyboard + 1, &ready, NULL, NULL, clock ? &timeout : NULL, &usual);
	sigprocmask(SIG_SETMASK, &usual, NULL);
	return count > 0 && !disturbed;
}

static int read_key(void)
{
	unsigned char byte;
	const ssize_t count = read(keyboard, &byte, 1);

	if (count == 1)
		return term_decode_key(&key_state, byte);
	return count == -1 && (errno == EAGAIN || errno == EINTR) ? TERM_NO_KEY : 'q';
}

struct term_event term_wait(struct term_clock *clock)
{
	for (;;) {
		const int key = await_byte(clock) ? read_key() : TERM_NO_KEY;
		const double now = term_now();

		if (key != TERM_NO_KEY)
			return (struct term_event){TERM_KEY, 0, key};
		if (disturbed) {
			disturbed = false;
			screen_is_stale = true;
			if (was_stopped && clock != NULL)
				*clock = term_clock_start(clock->rate, term_now());
			was_stopped = false;
			return (struct term_event){TERM_REDRAW, 0, TERM_NO_KEY};
		}

		const uint64_t ticks = clock ? term_clock_advance(clock, now) : 0;

		if (ticks > 0)
			return (struct term_event){TERM_TICK, ticks, TERM_NO_KEY};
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
