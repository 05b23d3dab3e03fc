/*
 * The frame clock.  Every deadline is counted from one origin, so lateness does not add up.
 * Times are seconds on the scale of term_now.
 */
#ifndef TERM_CLOCK_H
#define TERM_CLOCK_H

#include <stdint.h>

struct term_clock {
	double rate; /* ticks a second, above 0 */
	double origin;
	uint64_t ticks; /* given out since the origin */
};

double term_now(void);

/* A clock whose first tick is one frame after `now`.  Start a new one for a new rate or after a
 * pause. */
struct term_clock term_clock_start(double rate, double now);

/* When the next tick is due. */
double term_clock_deadline(const struct term_clock *clock);

/* Gives out the ticks that have come due: 0 before the deadline, over 1 when frames dropped. */
uint64_t term_clock_advance(struct term_clock *clock, double now);

#endif
