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

static bool ends_by(const struct stretch *window, double seconds)
{
	return window->end_seconds <= seconds &&
	       window->end_seconds - window->start_seconds >= shortest_seconds;
}

static void close_window(struct windows *windows)
{
	stretch_finish(&windows->open, INFINITY);
	windows->receive(windows->context, &windows->open);
	windows->closed++;
	open_next(windows);
}

void windows_start(struct windows *windows)
{
	windows->closed = 0;
	open_next(windows);
}

void windows_add_beat(struct windows *windows, const struct beat *beat)
{
	while (ends_by(&windows->open, beat->seconds))
		close_window(windows);
	stretch_add_beat(&windows->open, beat);
}

void windows_add_unreadable(struct windows *windows, double from_seconds, double to_seconds)
{
	stretch_add_unreadable(&windows->open, from_seconds, to_seconds);
	while (ends_by(&windows->open, to_seconds)) {
		close_window(windows);
		stretch_add_unreadable(&windows->open, from_seconds, to_seconds);
	}
}

void windows_finish(struct windows *windows, double recording_seconds)
{
	windows->end_seconds = fmin(windows->end_seconds, recording_seconds);
	windows->open.end_seconds = fmin(windows->open.end_seconds, recording_seconds);
	while (ends_by(&windows->open, recording_seconds))
		close_window(windows);
}
