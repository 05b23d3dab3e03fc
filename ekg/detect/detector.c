/*
 * The interface, and the summary of what was wrong.  The signal passes these stages:
 *
 *   slope     bridges gaps, and resamples the derivative to 100 Hz
 *   envelope  band-passes, squares and integrates it, and measures the noise floor
 *   peak      finds the local maxima, which are the candidates for beats
 *   heart     gives each its odds, in place of a threshold, by recent heights, rhythm and shapes
 *   chain     picks the likeliest series, in place of search-back, and weighs its evidence
 *   guess     does so with no past to go by, in place of a learning phase
 *   search    looks for a pulse under the noise with a matched filter
 *   tracker   runs those, and accepts or turns down each beat
 *   ectopic   tells normal beats from the others
 *   outage    reports the beats and the unreadable stretches
 *
 * The band-pass, the energy envelope, the two running levels and the T-wave rule go back to Pan
 * and Tompkins, "A real-time QRS detection algorithm", IEEE Trans. Biomed. Eng. 32(3), 1985.
 * It is made for the surface ECG of people, from 30 to 250 bpm, and is not a medical device.
 */
#include "detector.h"

#include "tracker.h"

#include <math.h>
#include <stdlib.h>

/* A QRS complex is about this many times as long as its main wave is wide at half height. */
static const double qrs_widths = 2.5;
/* No heart is slower or wider than these for a whole recording, and hardly any is slow and wide. */
static const double impossible_interval_seconds = 2.4;
static const double impossible_qrs_seconds = 0.26;
static const double slow_interval_seconds = 1.25;
static const double slow_and_wide_square_seconds = 0.2; /* the interval times the width */
static const double wide_qrs_seconds = 0.14;

/* Hum that a low sample rate folds below this cannot be told from drift. */
static const double lowest_alias_hz = 10;

/* Played this much slower, the heart of an infant, a rat or a mouse is within the limits. */
static const double slow_motion = 4;

/* The summary looks again at so many: half a minute, if the true rate is 1000 Hz. */
enum { OPENING_SAMPLES = 30000 };

struct detector {
	double rate_hz;
	struct slope *slope;
	struct tracker tracker;
	int64_t samples;
	size_t opening_count;
	double opening[OPENING_SAMPLES];
};

struct detector *detector_new(double rate_hz, const struct detector_listener *listener)
{
	struct detector *detector = calloc(1, sizeof *detector);

	if (detector == NULL)
		return NULL;
	detector->rate_hz = rate_hz;
	envelope_init(&detector->tracker.envelope);
	detector->tracker.outage.listener = *listener;
	detector->tracker.end_tick = INT64_MAX;
	detector->slope = slope_new(rate_hz, tracker_take, &detector->tracker);
	if (detector->slope == NULL) {
		free(detector);
		return NULL;
	}
	return detector;
}

void detector_feed(struct detector *detector, const double *samples, size_t count)
{
	for (size_t i = 0; i < count && detector->opening_count < OPENING_SAMPLES; i++)
		detector->opening[detector->opening_count++] = samples[i];
	detector->samples += (int64_t)count;
	slope_feed(detector->slope, samples, count);
}

void detector_skip(struct detector *detector, uint64_t count)
{
	double gap[1024];
	const size_t most = sizeof gap / sizeof gap[0];

	for (size_t i = 0; i < most; i++)
		gap[i] = NAN;
	for (; count > most; count -= most)
		detector_feed(detector, gap, most);
	detector_feed(detector, gap, (size_t)count);
}

/* Whether a notch at that frequency takes away most of the slope, at most samples. */
static bool is_hum(const struct detector *detector, double mains_hz)
{
	size_t lag = (size_t)ceil(detector->rate_hz / mains_hz / 4);
	double twice_cosine = 2 * cos(2 * M_PI * mains_hz * (double)lag / detector->rate_hz);
	int votes = 0;

	for (size_t i = 0; i + 3 * lag < detector->opening_count; i++) {
		const double *at = detector->opening + i;
		double rise = at[2 * lag] - at[lag];
		double left = at[lag] - at[0] - twice_cosine * rise + at[3 * lag] - at[2 * lag];

		votes += (fabs(left) < fabs(rise) / 2) - (fabs(left) > fabs(rise) / 2);
	}
	return votes > 0 && fabs(remainder(mains_hz, detector->rate_hz)) >= lowest_alias_hz;
}

/* Whether most seconds that are not flat swing by an amount outside the limits. */
static bool is_out_of_range(const double *samples, size_t count, double rate_hz)
{
	size_t window = (size_t)rate_hz;
	int votes = 0;

	for (size_t at = 0; at + window <= count; at += window) {
		double lowest = INFINITY, highest = -INFINITY;

		for (size_t i = at; i < at + window; i++) {
			lowest = isfinite(samples[i]) ? fmin(samples[i], lowest) : lowest;
			highest = isfinite(samples[i]) ? fmax(samples[i], highest) : highest;
		}
		double swing = highest - lowest;

		if (swing > 0)
			votes +=
			    swing < DETECTOR_LEAST_SWING || swing > DETECTOR_MOST_SWING ? 1 : -1;
	}
	return votes > 0;
}

/* The pulse of the opening at another rate, in bpm, if it fills most of the time; else 0. */
static double try_rate(const struct detector *detector, double rate_hz)
{
	struct detector *trial = detector_new(rate_hz, &(struct detector_listener){0});
	double seconds = (double)detector->opening_count / rate_hz, bpm = 0;

	if (trial == NULL)
		return 0;
	trial->tracker.hasty = true;
	slope_feed(trial->slope, detector->opening, detector->opening_count);
	tracker_finish(&trial->tracker, trial->slope, seconds);
	if (trial->tracker.interval_seconds > 0.7 * seconds)
		bpm = 60 * (double)trial->tracker.intervals / trial->tracker.interval_seconds;
	detector_free(trial);
	return bpm;
}

static enum detector_fault find_fault(const struct detector *detector, double seconds)
{
	enum detector_fault fault = outage_fault(&detector->tracker.outage);

	if (detector->tracker.outage.beats > 0)
		return DETECTOR_READABLE;
	if (seconds < DETECTOR_SHORTEST_SECONDS)
		return DETECTOR_TOO_SHORT;
	if (fault != DETECTOR_MISSING && (is_hum(detector, 50) || is_hum(detector, 60)))
		return DETECTOR_HUM;
	return fault;
}

static bool is_rate_suspect(const struct detector *detector, double seconds, double qrs_seconds)
{
	const struct tracker *tracker = &detector->tracker;

	if (tracker->interval_seconds <= seconds / 2) {
		bool narrow = qrs_seconds < wide_qrs_seconds && tracker->intervals > 0;

		/* A heart is found at 2/3 to 3/2 of its speed, so few trials do. */
		for (int halves = 5; halves <= 40 && !narrow; halves *= 2)
			if (halves * detector->rate_hz / 2 <= DETECTOR_HIGHEST_RATE_HZ &&
			    try_rate(detector, halves * detector->rate_hz / 2) > 0)
				return true;
		return false;
	}
	double interval = tracker->interval_seconds / (double)tracker->intervals;

	return interval > impossible_interval_seconds || qrs_seconds > impossible_qrs_seconds ||
	       (interval > slow_interval_seconds &&
	        interval * qrs_seconds > slow_and_wide_square_seconds);
}

struct detector_summary detector_finish(struct detector *detector)
{
	struct tracker *tracker = &detector->tracker;
	double seconds = (double)detector->samples / detector->rate_hz;

	tracker_finish(tracker, detector->slope, seconds);
	int64_t beats = tracker->outage.beats;
	double qrs_seconds = beats > 0 ? qrs_widths * tracker->width_seconds / (double)beats : NAN;
	/* A heart that is too fast gives either no pulse, or a fraction that is still fast. */
	bool calm =
	    tracker->interval_seconds > fmax(0.7 * seconds, 0.6 * (double)tracker->intervals);

	return (struct detector_summary){
	    .fault = find_fault(detector, seconds),
	    .qrs_seconds = qrs_seconds,
	    .rate_suspect = is_rate_suspect(detector, seconds, qrs_seconds),
	    .too_fast =
	        tracker->halved == RECENT ||
	        (!calm && slow_motion * try_rate(detector, detector->rate_hz / slow_motion) >
	                      DETECTOR_FASTEST_BPM),
	    .out_of_range =
	        is_out_of_range(detector->opening, detector->opening_count, detector->rate_hz)};
}

void detector_free(struct detector *detector)
{
	if (detector != NULL)
		free(detector->slope);
	free(detector);
}
