/*
 * The stages, in the order in which the signal passes them:
 *
 *   slope     bridges gaps, and resamples the slope to 100 Hz
 *   envelope  makes the detection signal and its noise floor
 *   peak      finds the candidates for beats
 *   heart     gives each its odds, from recent heights, rhythm and shapes (shape, recent)
 *   chain     picks the likeliest series, and weighs the evidence that it is a pulse
 *   seed      does so with no past to go by
 *   tracker   runs those, and accepts or turns down each beat
 *   outage    reports the beats and the unreadable stretches
 *   diagnose  says afterwards what was wrong
 *
 * The band-pass, the energy envelope, the two running levels and the T-wave rule go back to Pan
 * and Tompkins, "A real-time QRS detection algorithm", IEEE Trans. Biomed. Eng. 32(3), 1985.
 * It is made for the surface ECG of people, from 30 to 240 bpm, and is not a medical device.
 */
#include "detector.h"

#include "diagnose.h"
#include "tracker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A QRS complex is about this many times as long as its main wave is wide at half height. */
static const double qrs_widths = 2.5;
/* No heart is slower or wider than these for a whole recording, and hardly any is slow and wide. */
static const double impossible_interval_seconds = 2.4;
static const double impossible_qrs_seconds = 0.26;
static const double slow_interval_seconds = 1.25;
static const double slow_and_wide_square_seconds = 0.2; /* the interval times the width */
static const double wide_qrs_seconds = 0.14;

enum { OPENING_SAMPLES = 30000 }; /* half a minute, if the true rate is 1000 Hz */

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
	tracker_init(&detector->tracker, listener);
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

void detector_set_live(struct detector *detector, bool live)
{
	detector->tracker.live = live;
}

static enum detector_fault find_fault(const struct detector *detector, double seconds)
{
	enum detector_fault fault = outage_fault(&detector->tracker.outage);

	if (detector->tracker.outage.beats > 0)
		return DETECTOR_READABLE;
	if (seconds < DETECTOR_SHORTEST_SECONDS)
		return DETECTOR_TOO_SHORT;
	if (fault != DETECTOR_MISSING &&
	    diagnose_hum(detector->opening, detector->opening_count, detector->rate_hz))
		return DETECTOR_HUM;
	return fault;
}

static bool is_rate_suspect(const struct detector *detector, double seconds, double qrs_seconds)
{
	const struct tracker *tracker = &detector->tracker;

	if (tracker->interval_seconds <= seconds / 2)
		return !(qrs_seconds < wide_qrs_seconds && tracker->intervals > 0) &&
		       diagnose_faster_rate(detector->opening, detector->opening_count,
		                            detector->rate_hz);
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

	return (struct detector_summary){
	    .fault = find_fault(detector, seconds),
	    .qrs_seconds = qrs_seconds,
	    .rate_suspect = is_rate_suspect(detector, seconds, qrs_seconds),
	    .too_fast =
	        tracker->halved == RECENT ||
	        diagnose_too_fast(detector->opening, detector->opening_count, detector->rate_hz),
	    .out_of_range =
	        diagnose_range(detector->opening, detector->opening_count, detector->rate_hz)};
}

void detector_free(struct detector *detector)
{
	if (detector != NULL)
		free(detector->slope);
	free(detector);
}
