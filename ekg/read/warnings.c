#include "ekg/read/warnings.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static const uint64_t most_about_lines = 5;

void warnings_add(struct warnings *warnings, uint64_t line, const char *format, ...)
{
	if ((line != 0 && ++warnings->about_lines > most_about_lines) ||
	    warnings->count == warnings_most_waiting)
		return;

	struct error *const warning = &warnings->items[warnings->count++];
	va_list arguments;

	warning->line = line;
	va_start(arguments, format);
	vsnprintf(warning->message, sizeof warning->message, format, arguments);
	va_end(arguments);
}

void warnings_sum_up(struct warnings *warnings)
{
	if (warnings->about_lines > most_about_lines)
		warnings_add(warnings, 0, "%" PRIu64 " more such warnings, %" PRIu64 " in all",
		             warnings->about_lines - most_about_lines, warnings->about_lines);
}

const struct error *warnings_take(struct warnings *warnings)
{
	if (warnings->taken < warnings->count)
		return &warnings->items[warnings->taken++];
	warnings->count = warnings->taken = 0;
	return NULL;
}
