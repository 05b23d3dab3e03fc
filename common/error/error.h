/* How code that may not print tells its caller what went wrong. */
#ifndef ERROR_ERROR_H
#define ERROR_ERROR_H

#include <stdbool.h>
#include <stdint.h>

struct error {
	uint64_t line; /* from 1, or 0 where the cause lies in no one line */
	char message[1024];
};

/* Records a cause, cut to fit.  Returns false, so that `return error_set(...)` fails. */
bool error_set(struct error *error, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Records the cause that errno names.  Returns false. */
bool error_from_errno(struct error *error);

/* Records that memory ran out.  Returns false. */
bool error_no_memory(struct error *error);

#endif
