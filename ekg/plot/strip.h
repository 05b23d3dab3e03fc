/* Keeps what the plots show, in fixed memory: one stretch closely, and the rate throughout. */
#ifndef EKG_PLOT_STRIP_H
#define EKG_PLOT_STRIP_H

#include "ekg/measure/beat.h"
#include "ekg/plot/series.h"

#include <stdint.h>

/* The start of the stretch is known only when a beat has come, so the recent past is kept. */
enum {
	strip_past_seconds = DETECTOR_HINDSIGHT_SECONDS + 4,
	strip_past_samples = strip_past_seconds * DETECTOR_HIGHEST_RATE_HZ,
	strip_past_points = 8192,
};

/* The detector's points are at most this far apart, except across a gap. */
#define STRIP_POINT_SECONDS 0.1

struct strip {
	double rate_hz; /* to be set before the first sample */
	double from_seconds, to_seconds;

	/* Within the stretch. */
	struct series trace, score, threshold;
	struct series beats; /* 1 for an ectopic one, else 0 */
	struct series unreadable;

	/* Over the whole recording. */
	struct series bpm, smooth_bpm, all_unreadable;

	/* The rest is private. */
	bool waiting; /* for the first beat, to place the stretch */
	double readable_from_seconds;
	double smooth_seconds, smooth_beats; /* fading sums of the intervals, and their count */
	uint64_t samples;                    /* so far, with those of gaps */
	uint64_t kept_samples, kept_points;
	double past_samples[strip_past_samples]; /* by their numbers, with NaN for a gap */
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
void strip_add_gap(struct strip *strip, uint64_t count);
void strip_add_point(struct strip *strip, const struct detector_point *point);
void strip_add_beat(struct strip *strip, const struct beat *beat);
void strip_add_unreadable(struct strip *strip, double from_seconds, double to_seconds);

/* The trace as a bin, whose low and high leave out spikes that would dwarf the beats. */
struct series_bin strip_range(const struct strip *strip);

#endif
