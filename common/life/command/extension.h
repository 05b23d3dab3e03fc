/* What the name of OUT promises. */
#ifndef COMMAND_EXTENSION_H
#define COMMAND_EXTENSION_H

#include "life/format/writer.h"

/* Finds the format that the name ends in, if it is one that is written. */
bool extension_find_format(const char *path, enum writer_format *format);

/*
 * Exits with a usage error, and the pipe to use, if the name promises any other known format.
 * `asked` is the format of -F, or NULL.
 */
void extension_refuse_foreign(const char *path, const enum writer_format *asked);

#endif
