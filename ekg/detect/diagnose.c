#include "diagnose.h"

#include "tracker.h"

#include <math.h>
#include <stdlib.h>

/* Whole cycles of both mains frequencies, and too short for their drift to matter. */
static const double window_seconds = 0.2;
static const double mains_hz[] = {50, 60};
/* Hum that a low sample rate folds below this cannot be told from drift. */
static const double lowest_alias_hz = 10;

/* The tracker takes a heart at two thirds or one and a half of its speed, so few trials do. */
static const double trial_factors[] = {2.5, 5, 10, 20};
/* Played this much slower, the heart of an infant, a rat or a mouse is within the limits. */
static const double slow_motion = 4;

/* The share of a window's variance that is a tone of so many radians a sample; NaN if unknown. */
static double tone_share(const double *samples, size_t count, double radians)
{
	double mean = 0, variance = 0, real = 0, imaginary = 0;

	for (size_t i = 0; i < count; i++)
		mean += samples[i] / (double)count;
	for (size_t i = 0; i < count; i++) {
		variance += (samples[i] - mean) * (samples[i] - mean);
		real += (samples[i] - mean) * cos(radians * (double)i);
		imaginary += (samples[i] - mean) * sin(radians * (double)i);
	}
	return variance > 0 ? 2 * (real * real + imaginary * imaginary) / ((double)count * variance)
	                    : NAN;
}

bool diagnose_hum(const double *samples, size_t count, double rate_hz)
{
	size_t window = (size_t)lround(window_seconds * rate_hz);

	for (size_t mains = 0; mains < sizeof mains_hz / sizeof *mains_hz; mains++) {
		bool is_distinct = fabs(remainder(mains_hz[mains], rate_hz)) >= lowest_alias_hz;
		int votes = 0;

		for (size_t at = 0; is_distinct && at + window <= count; at += window) {
			double share =
			    tone_share(samples + at, window, 2 * M_PI * mains_hz[mains] / rate_hz);

			votes += (share > 0.5) - (share <= 0.5);
		}
		if (votes > 0)
			return true;
	}
	return false;
}

bool diagnose_range(const double *samples, size_t count, double rate_hz)
{
	size_t window = (size_t)rate_hz;
	int votes = 0;

	for (size_t at = 0; at + window <= count; at += window) {
		double lowest = INFINITY, highest = -INFINITY;

		for (size_t i = at; i < at + window; i++) {
			if (!isfinite(samples[i]))
				continue;
			lowest = samples[i] < lowest ? samples[i] : lowest;
			highest = samples[i] > highest ? samples[i] : highest;
		}
		double swing = highest - lowest;

		if (swing > 0)
			votes +=
			    swing < DETECTOR_LEAST_SWING || swing > DETECTOR_MOST_SWING ? 1 : -1;
	}
	return votes > 0;
}

/* Their pulse at that rate, in bpm, if its intervals fill most of the time; else 0. */
static double find_pulse(const double *samples, size_t count, double rate_hz)
{
	struct tracker *tracker = malloc(sizeof *tracker);
	struct slope *slope = slope_new(rate_hz, tracker_take, tracker);
	double seconds = (double)count / rate_hz, bpm = 0;

	if (tracker != NULL && slope != NULL) {
		tracker_init(tracker, &(struct detector_listener){0});
		tracker->hasty = true;
		slope_feed(slope, samples, count);
		tracker_finish(tracker, slope, seconds);
		if (tracker->interval_seconds > 0.7 * seconds)
			bpm = 60 * (double)tracker->intervals / tracker->interval_seconds;
	}
	free(slope);
	free(tracker);
	return bpm;
}

bool diagnose_faster_rate(const double *samples, size_t count, double rate_hz)
{
	for (size_t i = 0; i < sizeof trial_factors / sizeof *trial_factors; i++) {
		double trial_hz = trial_factors[i] * rate_hz;

		if (trial_hz <= DETECTOR_HIGHEST_RATE_HZ &&
		    find_pulse(samples, count, trial_hz) > 0)
			return true;
	}
	return false;
}

bool diagnose_too_fast(const double *samples, size_t count, double rate_hz)
{
	return slow_motion * find_pulse(samples, count, rate_hz / slow_motion) >
	       DETECTOR_FASTEST_BPM;
}
