#include "tests/pty.h"

#include <check.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* No program writes this, so it can mark the end of what one wrote. */
static const char end_mark = '\005';

static _Noreturn void run_job(int terminal, const char *command)
{
	char line[1024];

	setpgid(0, 0);
	tcsetpgrp(terminal, getpid());
	for (int number = 1; number < NSIG; number++)
		signal(number, SIG_DFL);
	for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
		dup2(terminal, stream);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	snprintf(line, sizeof line, "exec env -u NO_COLOR TERM=xterm %s", command);
	execlp("bash", "bash", "-c", line, (char *)NULL);
	_exit(127);
}

/*
 * Ctrl-Z stops only a job whose parent is in the same session, so this stands in for a shell.
 * It sends the job's process id and then each status, and is told how to go on after each.
 */
static _Noreturn void run_shell(const char *device, int socket, const char *command)
{
	bool in_foreground;
	int status;

	setsid();
	signal(SIGTTOU, SIG_IGN);

	const int terminal = open(device, O_RDWR | O_CLOEXEC);

	ioctl(terminal, TIOCSCTTY, 0);

	const pid_t job = fork();

	if (job == 0)
		run_job(terminal, command);
	send(socket, &job, sizeof job, 0);
	while (waitpid(job, &status, WUNTRACED) == job) {
		tcsetpgrp(terminal, getpid());
		send(socket, &status, sizeof status, 0);
		if (recv(socket, &in_foreground, sizeof in_foreground, 0) <= 0)
			break;
		if (in_foreground)
			tcsetpgrp(terminal, job);
		kill(-job, SIGCONT);
	}
	_exit(0);
}

struct pty pty_start(const char *command, int rows, int columns)
{
	struct pty pty = {.screen = emulator_new(rows, columns)};
	int sockets[2];

	pty.master = posix_openpt(O_RDWR | O_NOCTTY);
	ck_assert(pty.master != -1 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0);

	const char *const device = ptsname(pty.master);

	pty.slave = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
	ck_assert_int_eq(tcgetattr(pty.slave, &pty.first_modes), 0);
	/* Ctrl-C would otherwise drop output that a slow test has not read, at any byte. */
	pty.first_modes.c_lflag |= NOFLSH;
	ck_assert_int_eq(tcsetattr(pty.slave, TCSANOW, &pty.first_modes), 0);
	pty_resize(&pty, rows, columns);
	ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
	ck_assert_int_eq(fcntl(sockets[0], F_SETFD, FD_CLOEXEC), 0);
	ck_assert_int_eq(fcntl(sockets[1], F_SETFD, FD_CLOEXEC), 0);
	pty.shell = fork();
	ck_assert_int_ne(pty.shell, -1);
	if (pty.shell == 0) {
		close(pty.master);
		close(sockets[0]);
		run_shell(device, sockets[1], command);
	}
	close(sockets[1]);
	pty.shell_socket = sockets[0];
	ck_assert(read(pty.shell_socket, &pty.job, sizeof pty.job) > 0 && pty.job > 0);
	return pty;
}

void pty_close(struct pty *pty)
{
	if (!pty->ended)
		kill(pty->job, SIGKILL);
	close(pty->shell_socket);
	waitpid(pty->shell, NULL, 0);
	close(pty->slave);
	close(pty->master);
	free(pty->screen);
}

void pty_type(const struct pty *pty, const char *keys)
{
	ck_assert(write(pty->master, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

void pty_signal(const struct pty *pty, int number)
{
	ck_assert_int_eq(kill(pty->job, number), 0);
}

void pty_resize(struct pty *pty, int rows, int columns)
{
	const struct winsize window = {.ws_row = (unsigned short)rows,
	                               .ws_col = (unsigned short)columns};

	ck_assert(rows <= emulator_most_rows && columns <= emulator_most_columns);
	pty->screen->rows = rows;
	pty->screen->columns = columns;
	ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &window), 0);
}

/* Shows one more byte.  Returns false once the job has a status and all before it is shown. */
static bool advance(struct pty *pty, bool *marked)
{
	struct pollfd files[] = {{pty->master, POLLIN, 0}, {pty->shell_socket, POLLIN, 0}};
	char byte;

	poll(files, *marked ? 1 : 2, -1);
	if (files[0].revents == 0) {
		*marked = write(pty->slave, &end_mark, 1) == 1;
		return true;
	}
	if (read(pty->master, &byte, 1) != 1)
		ck_abort_msg("cannot read the pseudo-terminal");
	if (byte == end_mark)
		return !*marked;
	emulator_feed(pty->screen, &byte, 1);
	return true;
}

static bool has_more(const struct pty *pty)
{
	return poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, 0) == 1;
}

void pty_await_text(struct pty *pty, const char *text)
{
	bool marked = false;

	for (int frames = -1;;) {
		const bool at_rest = pty->screen->frames != frames || !has_more(pty);

		frames = pty->screen->frames;
		if (at_rest && !pty->screen->in_frame && strstr(emulator_text(pty->screen), text))
			return;
		if (!advance(pty, &marked))
			break;
	}
	ck_assert_msg(strstr(emulator_text(pty->screen), text), "no '%s' in:\n%.1000s", text,
	              emulator_text(pty->screen));
}

void pty_await_frame(struct pty *pty)
{
	bool marked = false;

	for (const int frames = pty->screen->frames; pty->screen->frames == frames;)
		if (!advance(pty, &marked))
			ck_abort_msg("no frame after:\n%.1000s", emulator_text(pty->screen));
}

int pty_await_status(struct pty *pty)
{
	bool marked = false;
	int status;

	while (advance(pty, &marked))
		;
	ck_assert(read(pty->shell_socket, &status, sizeof status) == sizeof status);
	pty->ended = !WIFSTOPPED(status);
	return status;
}

void pty_continue(const struct pty *pty, bool in_foreground)
{
	ck_assert(write(pty->shell_socket, &in_foreground, sizeof in_foreground) > 0);
}

void pty_assert_taken(const struct pty *pty)
{
	struct termios modes;

	ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
	ck_assert_uint_eq(modes.c_lflag & (ECHO | ICANON), 0);
	ck_assert_uint_eq(modes.c_iflag & IXON, 0);
	ck_assert(pty->screen->alternate);
	ck_assert(pty->screen->cursor_hidden);
}

void pty_assert_given_back(const struct pty *pty)
{
	struct termios modes = {0};

	ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
	ck_assert_uint_eq(modes.c_iflag, pty->first_modes.c_iflag);
	ck_assert_uint_eq(modes.c_oflag, pty->first_modes.c_oflag);
	ck_assert_uint_eq(modes.c_lflag, pty->first_modes.c_lflag);
	ck_assert_mem_eq(modes.c_cc, pty->first_modes.c_cc, sizeof modes.c_cc);
	ck_assert(!pty->screen->alternate);
	ck_assert(!pty->screen->cursor_hidden);
	ck_assert(!pty->screen->no_wrap);
	ck_assert(!pty->screen->in_frame);
	ck_assert_int_eq(pty->screen->colour, 0);
}
