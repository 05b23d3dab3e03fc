/* Keeps what the plots show, in fixed memory: one stretch closely, and the rate throughout. */
#ifndef EKG_PLOT_STRIP_H
#define EKG_PLOT_STRIP_H

#include "ekg/detect/detector.h"
#include "ekg/plot/series.h"

#include <stdint.h>

/* The start of the stretch is known only when a beat has come, so the recent past is kept. */
enum {
	strip_past_seconds = DETECTOR_HINDSIGHT_SECONDS + 4,
	strip_past_samples = strip_past_seconds * DETECTOR_HIGHEST_RATE_HZ,
	strip_past_points = 8192,
};

struct strip {
	double rate_hz; /* to be set before the first sample */
	double from_seconds, to_seconds;

	/* Within the stretch. */
	struct series trace, signal, threshold;
	struct series beats; /* 1 for an ectopic one, else 0 */
	struct series unreadable;

	/* Over the whole recording. */
	struct series bpm, smooth_bpm, all_unreadable;

	/* The rest is private. */
	bool waiting; /* for the first beat, to place the stretch */
	double readable_from_seconds;
	double smooth_seconds, smooth_beats; /* fading sums of the intervals, and their count */
	uint64_t samples, points;
	double past_samples[strip_past_samples];
	struct detector_point past_points[strip_past_points];
};

/*
 * Starts a strip of a recording that counts from `start_seconds`.  Without `from_seconds` (NaN) it
 * begins there, and without an end it lasts ten seconds; without either it is the first ten
 * readable seconds.
 */
void strip_start(struct strip *strip, double start_seconds, double from_seconds, double to_seconds);

/* Samples come here before they go to the detector. */
void strip_add_samples(struct strip *strip, const double *samples, size_t count);
void strip_add_point(struct strip *strip, const struct detector_point *point);
void strip_add_beat(struct strip *strip, const struct detector_beat *beat, double interval_seconds);
void strip_add_unreadable(struct strip *strip, double from_seconds, double to_seconds);

/* One of its series as a bin, whose low and high leave out spikes that would dwarf the beats. */
struct series_bin strip_range(const struct strip *strip, const struct series *series);

/* The highest value to show of the detection signal or its threshold. */
double strip_detection_peak(const struct strip *strip);

#endif
