/* The first samples as they came, which can tell why a recording has no heartbeat. */
#ifndef EKG_DETECT_OPENING_H
#define EKG_DETECT_OPENING_H

#include <stdbool.h>
#include <stddef.h>

enum { OPENING_SAMPLES = 30000 }; /* three seconds at the highest rate */

/* Starts with a count of 0. */
struct opening {
	size_t count;
	double samples[OPENING_SAMPLES];
};

/* Keeps as many as there is room for. */
void opening_take(struct opening *opening, const double *samples, size_t count);

/* Whether they are mostly the hum of the mains. */
bool opening_is_hum(const struct opening *opening, double rate_hz);

/* Whether most seconds that are not flat swing by an amount outside the detector's limits. */
bool opening_is_out_of_range(const struct opening *opening, double rate_hz);

#endif
