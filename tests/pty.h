/*
 * Runs a program on a pseudo-terminal as a shell runs a foreground job.  Nothing here is timed:
 * each call waits for its condition, and fails the test if the program ends without it.
 */
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include "tests/emulator.h"

#include <sys/types.h>
#include <termios.h>

struct pty {
	struct emulator *screen;
	int master, slave;
	int shell_socket; /* readable when the job has a status */
	pid_t shell, job;
	struct termios first_modes;
	bool ended;
};

/*
 * Starts bash's `exec env COMMAND` with TERM=xterm, so the command may set variables first and
 * have redirections, as in "NO_COLOR=1 wave < <(echo hi)".  Release with pty_close.
 */
struct pty pty_start(const char *command, int rows, int columns);

void pty_close(struct pty *pty);

void pty_type(const struct pty *pty, const char *keys);
void pty_signal(const struct pty *pty, int number);
void pty_resize(struct pty *pty, int rows, int columns);

/* Reads until the text is visible, outside any unfinished frame.  It may span lines. */
void pty_await_text(struct pty *pty, const char *text);

/* Reads until one more frame is complete. */
void pty_await_frame(struct pty *pty);

/* Reads all output until the program ends or stops, and returns the status of waitpid. */
int pty_await_status(struct pty *pty);

/* Continues a stopped job, as `fg` or `bg` does. */
void pty_continue(const struct pty *pty, bool in_foreground);

/* Fails unless the program has the alternate screen, no cursor, and unechoed single keys. */
void pty_assert_taken(const struct pty *pty);

/* Fails unless the screen, the cursor, the colours and the modes are as they were at the start. */
void pty_assert_given_back(const struct pty *pty);

#endif
