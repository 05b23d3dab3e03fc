#include "ekg/measure/beat.h"

#include <math.h>

/* A dropped or missed beat doubles an interval; breathing stretches one by much less. */
static const double dropped_factor = 1.75;

/* A pause is normal only in a heart that keeps to about that pace, at 30 bpm or less. */
static const double steady_factor = 1.2;

/* The running mean follows the last four or so intervals. */
static const double recent_weight = 0.25;

double beat_round(double seconds)
{
	return round(seconds * 1e6) / 1e6;
}

static bool is_on_time(double interval, double recent)
{
	if (interval >= beat_pause_seconds)
		return interval <= steady_factor * recent;
	return recent == 0 || interval <= dropped_factor * recent;
}

/* A long pause moves the mean only a little, or the next one would pass for normal. */
static double follow(double recent, double interval)
{
	if (recent == 0)
		return fmin(interval, beat_pause_seconds);
	return recent + recent_weight * (fmin(interval, dropped_factor * recent) - recent);
}

struct beat beat_measure(struct beat_history *history, const struct detector_beat *found)
{
	const double seconds = beat_round(found->seconds);
	struct beat beat = {seconds > 0 ? seconds : 0, NAN, found->ectopic, false};
	double recent = 0;
	bool was_long = false;

	if (history->begun && !found->after_break) {
		beat.interval = beat_round(seconds - history->seconds);
		beat.normal = !history->ectopic && !found->ectopic &&
		              is_on_time(beat.interval, history->recent);
		was_long = history->recent > 0 && beat.interval > dropped_factor * history->recent;
		/* One alone is no new pace, or a beat dropped every few would soon pass for normal.
		 */
		recent = was_long && !history->was_long ? history->recent
		                                        : follow(history->recent, beat.interval);
	}
	*history = (struct beat_history){true, found->ectopic, was_long, seconds, recent};
	return beat;
}
