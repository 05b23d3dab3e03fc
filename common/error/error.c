#include "error/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(struct error *error, uint64_t line, const char *format, ...)
{
	va_list arguments;

	error->line = line;
	va_start(arguments, format);
	vsnprintf(error->message, sizeof error->message, format, arguments);
	va_end(arguments);
	return false;
}

bool error_from_errno(struct error *error)
{
	return error_set(error, 0, "%s", strerror(errno));
}

bool error_no_memory(struct error *error)
{
	return error_set(error, 0, "out of memory");
}
