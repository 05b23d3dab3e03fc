/* Starting and ending a program, and its messages.  Users' text in a message is made safe. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "error/error.h"

#include <stdnoreturn.h>

enum { CLI_DONE = 0, CLI_FAILED = 1, CLI_USAGE = 2 };

/*
 * Names the program, selects UTF-8 whatever the locale, and lets a closed pipe end it.
 * From here on, stderr keeps its text back until a newline or a flush.
 */
void cli_start(const char *name);

/* Prints "program: message". */
void cli_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints "program: message", and exits with CLI_FAILED. */
noreturn void cli_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints "program: message" and where to find help, and exits with CLI_USAGE. */
noreturn void cli_usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints "program: file:line: message".  The path "-" shows as stdin, and NULL not at all. */
void cli_report(const char *path, const struct error *error);

/* Reports the error, and exits with CLI_FAILED. */
noreturn void cli_abort(const char *path, const struct error *error);

/* Flushes stdout, and fails if that or an earlier write to it went wrong. */
void cli_flush(void);

/* Flushes and closes stdout, fails likewise, and returns CLI_DONE. */
int cli_finish(void);

#endif
