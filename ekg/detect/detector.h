/*
 * The streaming heartbeat detector: samples in, beats and unreadable stretches
 * out.  It knows nothing of files, units or terminals, and its memory is fixed
 * when it is made.  All times are in seconds from the first sample.
 */
#ifndef EKG_DETECT_DETECTOR_H
#define EKG_DETECT_DETECTOR_H

#include "findings.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	DETECTOR_LOWEST_RATE_HZ = 50,
	DETECTOR_HIGHEST_RATE_HZ = 10000,
	/* A recording with less signal than this is too short to judge. */
	DETECTOR_SHORTEST_SECONDS = 3,
	/* While a heart is followed, a beat is reported within this much signal... */
	DETECTOR_LATENCY_SECONDS = 5,
	/* ...and at the start or in doubt within this much, or never. */
	DETECTOR_HINDSIGHT_SECONDS = 16,
	/* A faster heart is not followed, and the summary says so. */
	DETECTOR_FASTEST_BPM = 250,
};

/* One point of the detection signal: the network's probability, from 0 to 1, of a beat here. */
struct detector_point {
	double seconds;
	double signal;
	double threshold; /* a peak above it is a beat, if the trace around it is a heart's */
};

/*
 * Where results go.  Any function may be NULL, and `point` costs time when it
 * is not.  Beats and stretches come in one time order.  A stretch comes when it
 * has ended, before the beat that follows it.  Points come in a time order of
 * their own, evenly spaced, 25 a second, through unreadable stretches
 * too; only a gap or a flat line of over 20 s has none after those.  The pointers are valid only
 * during the call.
 */
struct detector_listener {
	void (*beat)(void *context, const struct detector_beat *beat);
	void (*unreadable)(void *context, const struct detector_stretch *stretch);
	void (*point)(void *context, const struct detector_point *point);
	void *context;
};

struct detector_summary {
	/* DETECTOR_READABLE if any beat was reported, else the prevailing fault. */
	enum detector_fault fault;
	double qrs_seconds; /* the typical width of a beat, or NaN without beats */
	/*
	 * The signal looks like an ECG that was sampled faster than the stated
	 * rate: its beats are impossibly wide or slow.  This can be true with
	 * or without beats having been reported.
	 */
	bool rate_suspect;
	/*
	 * For some seconds or throughout, the heart beats faster than
	 * DETECTOR_FASTEST_BPM, and could not be followed.  Beats are missing
	 * there, and any rate may be too low.  If there are no beats, this is
	 * why, whatever `fault` says.
	 */
	bool too_fast;
	/*
	 * The swing is outside the limits of findings.h, so no result can be trusted.
	 * If there are no beats, this is why, whatever `fault` says.
	 */
	bool out_of_range;
};

struct detector;

/*
 * Makes a detector for a rate within the limits above, and copies the listener.
 * Returns NULL when memory runs out.  The caller frees it with detector_free.
 */
struct detector *detector_new(double rate_hz, const struct detector_listener *listener);

/*
 * Takes the next samples, in any unit within the limits of the swing, and with any
 * offset.  NaN or an infinity is a gap that keeps its time.  The results do not
 * depend on how the samples are divided among calls; blocks of some hundreds or
 * more are the fastest.
 */
void detector_feed(struct detector *detector, const double *samples, size_t count);

/* Takes a gap of so many samples, as if they had been fed as NaN. */
void detector_skip(struct detector *detector, uint64_t count);

/* The summary's `rate_suspect`, for the signal so far.  It is cheap. */
bool detector_rate_suspect(const struct detector *detector);

/* Reports all that is pending.  Call it once, and feed nothing afterwards. */
struct detector_summary detector_finish(struct detector *detector);

/* Accepts NULL. */
void detector_free(struct detector *detector);

#endif
