/*
 * An output file that is replaced whole or not at all.  A regular file is written beside its
 * target and renamed, keeping any symlink and, where it can, the mode, owner and group; a device
 * or FIFO is written directly; "-" is stdout.  One may be open at a time.  Each function exits
 * with a message on failure.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* Whether the path, or for NULL stdout, leads to the regular file that `input`, or "-", reads. */
bool cli_output_is_input(const char *path, const char *input);

/*
 * Exits with a usage error if that is so; the path "-" is stdout too.  Call it for stdout and each
 * input before reading: a file that grows as it is read never ends, and is spoilt.
 */
void cli_output_spare_input(const char *path, const char *input);

/*
 * Opens it.  If the program exits or is signalled before the commit, the target is as it was.
 * Signals that have a handler by now are left alone, so call it before term_take.
 */
FILE *cli_output_open(const char *path);

/* Fails if a write to the open file has gone wrong. */
void cli_output_check(void);

/* Waits until the file is on the disk, and puts it in place.  Stdout stays open for cli_finish. */
void cli_output_commit(void);

#endif
