/* Keeps a reader's warnings until its caller takes them, and rations those about lines. */
#ifndef EKG_READ_WARNINGS_H
#define EKG_READ_WARNINGS_H

#include "error/error.h"

#include <stddef.h>

/* Room for all the warnings about lines that are given, and for a reader's few others. */
enum { warnings_most_waiting = 16 };

/* Start with all zero. */
struct warnings {
	uint64_t about_lines; /* kept or not */
	size_t count, taken;
	struct error items[warnings_most_waiting];
};

/* Of the warnings that have a line, only the first few are kept, and the rest counted. */
void warnings_add(struct warnings *warnings, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds one that tells how many were only counted, if any were. */
void warnings_sum_up(struct warnings *warnings);

/* Takes the oldest, or gives NULL.  It is valid until the next is added. */
const struct error *warnings_take(struct warnings *warnings);

#endif
