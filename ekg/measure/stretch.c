#include "ekg/measure/stretch.h"

#include <math.h>

void stretch_start(struct stretch *stretch, double start_seconds, double end_seconds,
                   bool with_spectrum)
{
	stretch->start_seconds = start_seconds;
	stretch->end_seconds = end_seconds;
	stretch->unreadable_seconds = 0;
	stretch->rhythm = rhythm_start();
	stretch->with_spectrum = with_spectrum;
	spectrum_start(&stretch->spectrum);
}

bool stretch_add_beat(struct stretch *stretch, const struct beat *beat)
{
	if (beat->seconds < stretch->start_seconds || beat->seconds >= stretch->end_seconds)
		return false;
	rhythm_add(&stretch->rhythm, beat);
	if (stretch->with_spectrum && stretch->rhythm.last.normal)
		spectrum_add(&stretch->spectrum, beat->seconds, beat->interval);
	return true;
}

void stretch_add_unreadable(struct stretch *stretch, double from_seconds, double to_seconds)
{
	stretch->unreadable_seconds += fmax(
	    fmin(to_seconds, stretch->end_seconds) - fmax(from_seconds, stretch->start_seconds), 0);
}

void stretch_finish(struct stretch *stretch, double recording_seconds)
{
	stretch->end_seconds = fmin(stretch->end_seconds, recording_seconds);
	spectrum_finish(&stretch->spectrum);
}
