/* All figures of one stretch of a recording. */
#ifndef EKG_MEASURE_STRETCH_H
#define EKG_MEASURE_STRETCH_H

#include "ekg/measure/rhythm.h"
#include "ekg/measure/spectrum.h"

struct stretch {
	double start_seconds, end_seconds; /* a beat at the very end belongs to the next stretch */
	double unreadable_seconds;
	struct rhythm rhythm;
	bool with_spectrum;
	struct spectrum spectrum;
};

/* Empties it.  The spectrum takes most of the time, and without it the powers stay NaN. */
void stretch_start(struct stretch *stretch, double start_seconds, double end_seconds,
                   bool with_spectrum);

/* Counts the beat if it lies in the stretch, and returns whether it does. */
bool stretch_add_beat(struct stretch *stretch, const struct beat *beat);

/* Counts the part that lies in the stretch. */
void stretch_add_unreadable(struct stretch *stretch, double from_seconds, double to_seconds);

/* Completes the figures, and cuts the stretch short if the recording ends within it. */
void stretch_finish(struct stretch *stretch, double recording_seconds);

#endif
