#include "ekg/analysis.h"

#include "cli/cli.h"
#include "ekg/scan.h"
#include "ekg/write/report.h"

#include <math.h>

/* No heart keeps up a mean rate outside these. */
static const double slowest_bpm = 25;
static const double fastest_bpm = 300;

static const char *const causes[] = {
    [DETECTOR_READABLE] = "there are no two beats in a row",
    [DETECTOR_NOISE] = "the signal is only noise",
    [DETECTOR_HUM] = "the signal is only hum",
    [DETECTOR_FLAT] = "the signal is a flat line",
    [DETECTOR_MISSING] = "the samples are missing",
    [DETECTOR_TOO_SHORT] = "the recording is too short",
};

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct analysis *const analysis = context;
	const struct analysis_request *const request = analysis->request;

	if (fmax(beat->seconds, 0) < request->start_seconds ||
	    beat->seconds >= request->end_seconds)
		return;
	rhythm_add(&analysis->rhythm, beat);
	if (request->list != 0)
		report_write_beat(analysis);
	if (analysis->strip != NULL)
		strip_add_beat(analysis->strip, beat, analysis->rhythm.interval);
}

static void take_unreadable(void *context, const struct detector_stretch *stretch)
{
	struct analysis *const analysis = context;
	const double from = fmax(stretch->from_seconds, analysis->request->start_seconds);
	const double to = fmin(stretch->to_seconds, analysis->request->end_seconds);

	if (to <= from)
		return;
	analysis->unreadable_seconds += to - from;
	if (analysis->strip != NULL)
		strip_add_unreadable(analysis->strip, from, to);
}

static void take_point(void *context, const struct detector_point *point)
{
	const struct analysis *const analysis = context;

	strip_add_point(analysis->strip, point);
}

static void take_rate(void *context, double rate_hz)
{
	const struct analysis *const analysis = context;

	analysis->strip->rate_hz = rate_hz;
}

static void take_samples(void *context, const double *samples, size_t count)
{
	const struct analysis *const analysis = context;

	strip_add_samples(analysis->strip, samples, count);
}

static void take_gap(void *context, uint64_t count)
{
	for (; count > 0; count--)
		take_samples(context, &(double){NAN}, 1);
}

static bool wants_more(void *context, double seconds)
{
	const struct analysis *const analysis = context;

	if (analysis->request->list != 0)
		cli_flush(); /* more input may be long in coming */
	return seconds < analysis->request->end_seconds + DETECTOR_HINDSIGHT_SECONDS;
}

static bool sum_up(struct analysis *analysis, const struct scan *scan, struct error *error)
{
	const struct detector_summary summary = scan->summary;
	const double bpm = analysis->rhythm.bpm;
	const double start = analysis->request->start_seconds;
	const double end = fmin(scan->seconds, analysis->request->end_seconds);

	analysis->recording = scan->recording;
	analysis->too_fast = summary.too_fast;
	if (isnan(bpm))
		analysis->fault =
		    summary.too_fast ? "the heart is too fast to follow" : causes[summary.fault];
	analysis->doubts_rate = analysis->recording.rate_source == RATE_ASSUMED &&
	                        !summary.too_fast &&
	                        (summary.rate_suspect || bpm < slowest_bpm || bpm > fastest_bpm);
	analysis->duration_seconds = end - start;
	if (summary.fault != DETECTOR_READABLE)
		analysis->unreadable_seconds = analysis->duration_seconds;
	if (analysis->strip != NULL)
		analysis->strip->to_seconds = fmin(analysis->strip->to_seconds, end);
	if (start > 0 && end <= start)
		return error_set(error, 0, "the recording ends at %.1f s, before --start", end);
	return !summary.out_of_range ||
	       error_set(
	           error, 0,
	           "the signal's magnitude is out of range; scale it so that it swings by %g to %g",
	           DETECTOR_LEAST_SWING, DETECTOR_MOST_SWING);
}

bool analysis_run(struct analysis *analysis, struct error *error)
{
	struct scan_listener listener = {.detector = {take_beat, take_unreadable, NULL, analysis},
	                                 .progress = wants_more,
	                                 .context = analysis};
	struct scan scan;

	if (analysis->strip != NULL) {
		listener.detector.point = take_point;
		listener.begin = take_rate;
		listener.samples = take_samples;
		listener.gap = take_gap;
	}
	analysis->rhythm = rhythm_start();
	return scan_recording(analysis->path, &analysis->request->reading, &listener, &scan,
	                      error) &&
	       sum_up(analysis, &scan, error);
}
