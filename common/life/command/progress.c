#include "life/command/progress.h"

#include "term/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const double first_seconds = 1;
static const double every_seconds = 0.25;

static const struct {
	const char *name;
	double seconds;
} units[] = {{"s", 1}, {"min", 60}, {"hours", 3600}, {"days", 86400}, {"years", 31557600}};

void progress_show(struct progress *progress, uint64_t steps_done, uint64_t steps)
{
	if (!progress->is_wanted || steps_done == 0)
		return;

	const double now = term_now();

	if (now < progress->started + first_seconds || now < progress->shown + every_seconds)
		return;

	const double share = (double)steps_done / (double)steps;
	const double left = (now - progress->started) * (1 / share - 1);
	size_t unit = 0;

	while (unit + 1 < sizeof units / sizeof units[0] && left >= 2 * units[unit + 1].seconds)
		unit++;
	fprintf(stderr, "%s: step %" PRIu64 " (%d%%), about %.0f %s left", getprogname(),
	        steps_done, (int)(100 * share), left / units[unit].seconds, units[unit].name);
	fflush(stderr);
	/* This waits in the buffer, and so goes before whatever stderr shows next. */
	fputs("\r\033[K", stderr);
	progress->shown = now;
}

void progress_erase(void)
{
	fflush(stderr);
}
