#include "ekg/analysis.h"

#include <math.h>

/* No heart keeps up a mean rate outside these. */
static const double slowest_bpm = 25;
static const double fastest_bpm = 300;

struct run {
	const struct analysis_listener *listener;
	struct detector *detector;
	struct rhythm rhythm;
	double rate_hz;
	uint64_t samples;
	double unreadable_seconds;
};

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct run *const run = context;
	const struct analysis_listener *const listener = run->listener;
	const double interval = rhythm_add(&run->rhythm, beat);

	if (listener->beat != NULL)
		listener->beat(listener->context, beat->seconds);
	if (listener->strip != NULL)
		strip_add_beat(listener->strip, beat, interval);
}

static void take_unreadable(void *context, const struct detector_stretch *stretch)
{
	struct run *const run = context;

	run->unreadable_seconds += stretch->to_seconds - stretch->from_seconds;
	if (run->listener->strip != NULL)
		strip_add_unreadable(run->listener->strip, stretch);
}

static void take_point(void *context, const struct detector_point *point)
{
	const struct run *const run = context;

	strip_add_point(run->listener->strip, point);
}

static bool begin(void *context, const struct recording *recording, struct error *error)
{
	struct run *const run = context;
	struct strip *const strip = run->listener->strip;
	const struct detector_listener listener = {take_beat, take_unreadable,
	                                           strip != NULL ? take_point : NULL, run};

	run->rate_hz = recording->rate_hz;
	run->detector = detector_new(run->rate_hz, &listener);
	if (strip != NULL)
		strip->rate_hz = run->rate_hz;
	return run->detector != NULL || error_no_memory(error);
}

static void take_samples(void *context, const double *samples, size_t count)
{
	struct run *const run = context;
	const struct analysis_listener *const listener = run->listener;

	run->samples += count;
	if (listener->strip != NULL)
		strip_add_samples(listener->strip, samples, count);
	detector_feed(run->detector, samples, count);
	if (listener->caught_up != NULL)
		listener->caught_up(listener->context);
}

static void take_warning(void *context, const struct error *warning)
{
	const struct run *const run = context;

	run->listener->warning(run->listener->context, warning);
}

bool analysis_run(const char *path, const struct recording_request *request,
                  const struct analysis_listener *listener, struct analysis *analysis,
                  struct error *error)
{
	struct run run = {.listener = listener};
	const struct recording_listener reading = {begin, take_samples, take_warning, &run};
	const bool read = recording_read(path, request, &reading, &analysis->recording, error);

	if (read) {
		analysis->summary = detector_finish(run.detector);
		analysis->figures = rhythm_figures(&run.rhythm);
		analysis->beats = run.rhythm.beats;
		analysis->duration_seconds = (double)run.samples / run.rate_hz;
		analysis->unreadable_seconds =
		    run.rhythm.beats > 0 ? run.unreadable_seconds : analysis->duration_seconds;
	}
	detector_free(run.detector);
	return read;
}

const char *analysis_fault(const struct analysis *analysis)
{
	static const char *const causes[] = {
	    [DETECTOR_READABLE] = "there are no two beats in a row",
	    [DETECTOR_NOISE] = "the signal is only noise",
	    [DETECTOR_HUM] = "the signal is only hum",
	    [DETECTOR_FLAT] = "the signal is a flat line",
	    [DETECTOR_MISSING] = "the samples are missing",
	    [DETECTOR_TOO_SHORT] = "the recording is too short",
	};

	return isnan(analysis->figures.bpm) ? causes[analysis->summary.fault] : NULL;
}

bool analysis_doubts_rate(const struct analysis *analysis)
{
	return analysis->recording.rate_assumed &&
	       (analysis->summary.rate_suspect || analysis->figures.bpm < slowest_bpm ||
	        analysis->figures.bpm > fastest_bpm);
}
