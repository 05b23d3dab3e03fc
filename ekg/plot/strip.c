#include "ekg/plot/strip.h"

#include <math.h>
#include <sys/param.h>

/* The length of a printed rhythm strip. */
static const double usual_seconds = 10;

/* At 30 bpm a readable signal has a beat within this time. */
static const double most_lead_seconds = 2.5;

/* The smoothed rate spans about ten beats, which evens out breathing and ectopic beats. */
static const double fading = 0.9;

/* A QRS complex lies within this time of a beat. */
static const double beat_reach_seconds = 0.1;

static void place(struct strip *strip, double from_seconds, double to_seconds)
{
	strip->from_seconds = from_seconds;
	strip->to_seconds = to_seconds;
	series_start(&strip->trace, from_seconds);
	series_start(&strip->score, from_seconds);
	series_start(&strip->threshold, from_seconds);
	series_start(&strip->beats, from_seconds);
	series_start(&strip->unreadable, from_seconds);
}

void strip_start(struct strip *strip, double start_seconds, double from_seconds, double to_seconds)
{
	strip->samples = strip->kept_samples = strip->kept_points = 0;
	strip->waiting = isnan(from_seconds) && isnan(to_seconds);
	strip->readable_from_seconds = start_seconds;
	from_seconds = fmax(from_seconds, start_seconds);
	place(strip, from_seconds, isnan(to_seconds) ? from_seconds + usual_seconds : to_seconds);
	series_start(&strip->bpm, start_seconds);
	series_start(&strip->smooth_bpm, start_seconds);
	series_start(&strip->all_unreadable, start_seconds);
}

static void show(const struct strip *strip, struct series *series, double seconds, double value)
{
	if (seconds <= strip->to_seconds)
		series_add(series, seconds, value);
}

static void show_point(struct strip *strip, const struct detector_point *point)
{
	show(strip, &strip->score, point->seconds, point->signal);
	show(strip, &strip->threshold, point->seconds, point->threshold);
}

static uint64_t oldest_kept(uint64_t count)
{
	return MAX(count, strip_past_samples) - strip_past_samples;
}

static void keep(struct strip *strip, uint64_t first, const double *samples, size_t count)
{
	/* A gap is filled in only now, when the detector has reported the beats before it. */
	for (uint64_t i = MAX(strip->kept_samples, oldest_kept(first)); i < first; i++)
		strip->past_samples[i % strip_past_samples] = NAN;
	for (size_t i = 0; i < count; i++)
		strip->past_samples[(first + i) % strip_past_samples] = samples[i];
	strip->kept_samples = first + count;
}

void strip_add_samples(struct strip *strip, const double *samples, size_t count)
{
	const uint64_t first = strip->samples;

	strip->samples += count;
	if (!strip->waiting && (double)first / strip->rate_hz > strip->to_seconds)
		return;
	if (strip->waiting)
		keep(strip, first, samples, count);
	for (size_t i = 0; i < count; i++)
		show(strip, &strip->trace, (double)(first + i) / strip->rate_hz, samples[i]);
}

void strip_add_gap(struct strip *strip, uint64_t count)
{
	strip->samples += count;
}

void strip_add_point(struct strip *strip, const struct detector_point *point)
{
	strip->past_points[strip->kept_points++ % strip_past_points] = *point;
	show_point(strip, point);
}

static void move_to_first_beat(struct strip *strip, double beat_seconds)
{
	const double readable =
	    fmax(strip->readable_from_seconds, beat_seconds - most_lead_seconds);

	strip->waiting = false;
	place(strip, readable, readable + usual_seconds);
	for (uint64_t i = oldest_kept(strip->kept_samples); i < strip->kept_samples; i++)
		show(strip, &strip->trace, (double)i / strip->rate_hz,
		     strip->past_samples[i % strip_past_samples]);
	for (uint64_t i = MAX(strip->kept_points, strip_past_points) - strip_past_points;
	     i < strip->kept_points; i++)
		show_point(strip, &strip->past_points[i % strip_past_points]);
}

void strip_add_beat(struct strip *strip, const struct beat *beat)
{
	if (strip->waiting)
		move_to_first_beat(strip, beat->seconds);
	show(strip, &strip->beats, beat->seconds, beat->ectopic);
	if (isnan(beat->interval)) {
		strip->smooth_seconds = strip->smooth_beats = 0;
		return;
	}
	strip->smooth_seconds = fading * strip->smooth_seconds + beat->interval;
	strip->smooth_beats = fading * strip->smooth_beats + 1;
	series_add(&strip->bpm, beat->seconds, 60 / beat->interval);
	series_add(&strip->smooth_bpm, beat->seconds,
	           60 * strip->smooth_beats / strip->smooth_seconds);
}

void strip_add_unreadable(struct strip *strip, double from_seconds, double to_seconds)
{
	strip->readable_from_seconds = to_seconds;
	series_cover(&strip->unreadable, from_seconds, fmin(to_seconds, strip->to_seconds));
	series_cover(&strip->all_unreadable, from_seconds, to_seconds);
}

struct series_bin strip_range(const struct strip *strip)
{
	const struct series *const series = &strip->trace;
	struct series_bin all = series_total(series);
	double low = INFINITY;
	double high = -INFINITY;

	for (size_t i = 0; i < series_bins; i++) {
		const struct series_bin *const beat = &strip->beats.bins[i];

		if (beat->count == 0)
			continue;

		const struct series_bin near = series_between(
		    series, beat->seconds - beat_reach_seconds, beat->seconds + beat_reach_seconds);

		if (near.count > 0) {
			low = fmin(low, near.low);
			high = fmax(high, near.high);
		}
	}
	if (low < high) {
		all.low = fmax(all.low, low - (high - low));
		all.high = fmin(all.high, high + (high - low));
	}
	return all;
}
