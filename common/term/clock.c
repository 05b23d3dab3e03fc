#include "term/clock.h"

#include <time.h>

double term_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

struct term_clock term_clock_start(double rate, double now)
{
	return (struct term_clock){rate, now, 0};
}

double term_clock_deadline(const struct term_clock *clock)
{
	return clock->origin + (double)(clock->ticks + 1) / clock->rate;
}

uint64_t term_clock_advance(struct term_clock *clock, double now)
{
	const double late_seconds = now - term_clock_deadline(clock);
	const uint64_t due = late_seconds < 0 ? 0 : 1 + (uint64_t)(late_seconds * clock->rate);

	clock->ticks += due;
	return due;
}
