#include "cli/cli.h"

#include "portable.h"
#include "text/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A file would take a closed stream's number, and get its text.  Using these still fails. */
static void reserve_closed_streams(void)
{
	for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
		if (fcntl(stream, F_GETFD) == -1)
			open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void cli_start(const char *name)
{
	static char message_buffer[BUFSIZ];

	setprogname(name);
	reserve_closed_streams();
	portable_select_utf8();
	/* One write for each message, so that those of a pipeline do not mingle. */
	setvbuf(stderr, message_buffer, _IOLBF, sizeof message_buffer);
	/* The parent may have ignored SIGPIPE.  A file size limit is a failed write. */
	signal(SIGPIPE, SIG_DFL);
	signal(SIGXFSZ, SIG_IGN);
}

__attribute__((format(printf, 1, 0))) static void print_message(const char *format,
                                                                va_list arguments)
{
	char message[PATH_MAX + sizeof(struct error)];

	vsnprintf(message, sizeof message, format, arguments);
	fprintf(stderr, "%s: ", getprogname());
	utf8_print_safely(span_of(message), stderr);
	fputc('\n', stderr);
}

void cli_warn(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	print_message(format, arguments);
	va_end(arguments);
}

void cli_fail(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	print_message(format, arguments);
	va_end(arguments);
	exit(CLI_FAILED);
}

void cli_usage_error(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	print_message(format, arguments);
	va_end(arguments);
	fprintf(stderr, "Try '%s --help'.\n", getprogname());
	exit(CLI_USAGE);
}

void cli_report(const char *path, const struct error *error)
{
	if (path != NULL && strcmp(path, "-") == 0)
		path = "stdin";
	if (path == NULL)
		cli_warn("%s", error->message);
	else if (error->line == 0)
		cli_warn("%s: %s", path, error->message);
	else
		cli_warn("%s:%" PRIu64 ": %s", path, error->line, error->message);
}

void cli_abort(const char *path, const struct error *error)
{
	cli_report(path, error);
	exit(CLI_FAILED);
}

static void check_stdout(bool succeeded)
{
	if (!succeeded)
		cli_fail("stdout: %s", strerror(errno));
}

void cli_flush(void)
{
	check_stdout(fflush(stdout) == 0 && !ferror(stdout));
}

int cli_finish(void)
{
	cli_flush();
	check_stdout(fclose(stdout) == 0);
	return CLI_DONE;
}
