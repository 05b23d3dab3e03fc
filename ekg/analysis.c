#include "ekg/analysis.h"

#include "ekg/audition.h"
#include "ekg/interrupt.h"

#include <math.h>
#include <time.h>

/* No heart keeps up a mean rate outside these. */
static const double slowest_bpm = 25;
static const double fastest_bpm = 300;

/* A pipe that brings signal more slowly than this many times its own pace is a live recording. */
static const double live_speed = 50;

struct run {
	const struct analysis_request *request;
	const struct analysis_listener *listener;
	struct detector *detector;
	struct rhythm rhythm;
	double rate_hz;
	uint64_t samples;
	double unreadable_seconds;
	double began_seconds; /* by the clock */
};

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct run *const run = context;
	const struct analysis_listener *const listener = run->listener;

	if (fmax(beat->seconds, 0) < run->request->start_seconds ||
	    beat->seconds >= run->request->end_seconds)
		return;

	const struct rhythm_interval interval = rhythm_add(&run->rhythm, beat);

	if (listener->beat != NULL)
		listener->beat(listener->context, beat, interval);
	if (listener->strip != NULL)
		strip_add_beat(listener->strip, beat, interval.seconds);
}

static void take_unreadable(void *context, const struct detector_stretch *whole)
{
	struct run *const run = context;
	const struct detector_stretch stretch = {
	    fmax(whole->from_seconds, run->request->start_seconds),
	    fmin(whole->to_seconds, run->request->end_seconds), whole->fault};

	if (stretch.to_seconds <= stretch.from_seconds)
		return;
	run->unreadable_seconds += stretch.to_seconds - stretch.from_seconds;
	if (run->listener->strip != NULL)
		strip_add_unreadable(run->listener->strip, &stretch);
}

static void take_point(void *context, const struct detector_point *point)
{
	const struct run *const run = context;

	strip_add_point(run->listener->strip, point);
}

static double clock_seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static bool begin(void *context, const struct recording *recording, struct error *error)
{
	struct run *const run = context;
	struct strip *const strip = run->listener->strip;
	const struct detector_listener listener = {take_beat, take_unreadable,
	                                           strip != NULL ? take_point : NULL, run};

	run->rate_hz = recording->rate_hz;
	run->began_seconds = clock_seconds();
	run->detector = detector_new(run->rate_hz, &listener);
	if (strip != NULL)
		strip->rate_hz = run->rate_hz;
	return run->detector != NULL || error_no_memory(error);
}

static bool take_samples(void *context, const double *samples, size_t count)
{
	struct run *const run = context;
	const struct analysis_listener *const listener = run->listener;

	run->samples += count;

	const double seconds = (double)run->samples / run->rate_hz;
	const bool live = interrupt_is_watching() &&
	                  clock_seconds() - run->began_seconds > 0.25 + seconds / live_speed;

	detector_set_live(run->detector, live && listener->beat != NULL);
	if (listener->strip != NULL)
		strip_add_samples(listener->strip, samples, count);
	detector_feed(run->detector, samples, count);
	if (listener->caught_up != NULL)
		listener->caught_up(listener->context);
	return seconds < run->request->end_seconds +
	                     (live ? DETECTOR_LATENCY_SECONDS : DETECTOR_HINDSIGHT_SECONDS);
}

static void take_warning(void *context, const struct error *warning)
{
	const struct run *const run = context;

	run->listener->warning(run->listener->context, warning);
}

static bool sum_up(struct run *run, struct analysis *analysis, struct error *error)
{
	const double end = fmin((double)run->samples / run->rate_hz, run->request->end_seconds);

	analysis->summary = detector_finish(run->detector);
	analysis->figures = rhythm_figures(&run->rhythm);
	analysis->beats = run->rhythm.beats;
	analysis->ectopic_beats = run->rhythm.ectopic_beats;
	analysis->start_seconds = run->request->start_seconds;
	analysis->duration_seconds = end - analysis->start_seconds;
	analysis->unreadable_seconds = analysis->summary.fault == DETECTOR_READABLE
	                                   ? run->unreadable_seconds
	                                   : analysis->duration_seconds;
	if (analysis->start_seconds > 0 && end <= analysis->start_seconds)
		return error_set(error, 0, "the recording ends at %.1f s, before --start", end);
	return !analysis->summary.out_of_range ||
	       error_set(
	           error, 0,
	           "the signal's magnitude is out of range; scale it so that it swings by %g to %g",
	           DETECTOR_LEAST_SWING, DETECTOR_MOST_SWING);
}

bool analysis_run(const char *path, const struct analysis_request *request,
                  const struct analysis_listener *listener, struct analysis *analysis,
                  struct error *error)
{
	struct run run = {.request = request, .listener = listener};
	const struct recording_listener reading = {interrupt_watch, audition_pick, begin,
	                                           take_samples,    take_warning,  &run};
	const bool done =
	    recording_read(path, &request->reading, &reading, &analysis->recording, error) &&
	    sum_up(&run, analysis, error);

	detector_free(run.detector);
	return done;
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

	if (!isnan(analysis->figures.bpm))
		return NULL;
	return analysis->summary.too_fast ? "the heart is too fast to follow"
	                                  : causes[analysis->summary.fault];
}

bool analysis_doubts_rate(const struct analysis *analysis)
{
	return analysis->recording.rate_source == RATE_ASSUMED && !analysis->summary.too_fast &&
	       (analysis->summary.rate_suspect || analysis->figures.bpm < slowest_bpm ||
	        analysis->figures.bpm > fastest_bpm);
}
