#include "ekg/measure/windows.h"

#include <math.h>

/* What is left at the end is no window if its length would be printed as 0. */
static const double shortest_seconds = 0.0005;

static double start_of(const struct windows *windows, double number)
{
	return fmin(beat_round(windows->start_seconds + number * windows->every_seconds),
	            windows->end_seconds);
}

static void open_next(struct windows *windows)
{
	stretch_start(&windows->open, start_of(windows, windows->closed),
	              start_of(windows, windows->closed + 1), true);
}

/* Closes the open window if it ends by that time, and returns whether it did. */
static bool close_by(struct windows *windows, double seconds)
{
	struct stretch *const open = &windows->open;

	if (open->end_seconds > seconds ||
	    open->end_seconds - open->start_seconds < shortest_seconds)
		return false;
	stretch_finish(open, INFINITY);
	windows->receive(windows->context, open);
	windows->closed++;
	open_next(windows);
	return true;
}

void windows_start(struct windows *windows)
{
	windows->closed = 0;
	open_next(windows);
}

void windows_add_beat(struct windows *windows, const struct beat *beat)
{
	while (close_by(windows, beat->seconds))
		continue;
	stretch_add_beat(&windows->open, beat);
}

void windows_add_unreadable(struct windows *windows, double from_seconds, double to_seconds)
{
	do
		stretch_add_unreadable(&windows->open, from_seconds, to_seconds);
	while (close_by(windows, to_seconds));
}

void windows_finish(struct windows *windows, double recording_seconds)
{
	windows->end_seconds = fmin(windows->end_seconds, recording_seconds);
	windows->open.end_seconds = fmin(windows->open.end_seconds, recording_seconds);
	while (close_by(windows, recording_seconds))
		continue;
}
