#include "ekg/analysis.h"

#include "ekg/doubt.h"
#include "ekg/replay.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/*
 * Only the next beat tells a pause from an unreadable stretch, so reading goes on past --end until
 * it comes.  A live input may never bring one, and is given so long.
 */
static const double longest_wait_seconds = 60;

/* So much of a live signal shows whether an assumed rate is right. */
static const double trial_seconds = 30;

static const char *const causes[] = {
    [DETECTOR_READABLE] = "there are no two beats in a row",
    [DETECTOR_NOISE] = "the signal is only noise",
    [DETECTOR_HUM] = "the signal is only hum",
    [DETECTOR_FLAT] = "the signal is a flat line",
    [DETECTOR_MISSING] = "the samples are missing",
    [DETECTOR_TOO_SHORT] = "the recording is too short",
};

struct run {
	struct analysis *analysis;
	struct beat_history history;
	struct events events;
	struct windows windows;
	double known_seconds; /* the time of the latest beat, or the end of an unreadable stretch */
	bool live;            /* someone may be waiting for the results */
	bool rate_assumed;
	struct doubt doubt; /* while that is so */
};

static void take_beat(void *context, const struct detector_beat *found)
{
	struct run *const run = context;
	struct analysis *const analysis = run->analysis;
	const struct analysis_listener *const listener = &analysis->listener;
	struct beat beat = beat_measure(&run->history, found);

	/* A list ends with a beat, which must not fall out of the last window. */
	beat.seconds = fmin(beat.seconds, beat_round(analysis->scan.seconds - 1e-6));
	run->known_seconds = beat.seconds;
	if (run->rate_assumed)
		doubt_add_beat(&run->doubt, beat.seconds);
	if (listener->window != NULL)
		windows_add_beat(&run->windows, &beat);
	if (!stretch_add_beat(&analysis->stretch, &beat))
		return;
	if (listener->beat != NULL)
		listener->beat(listener->context, &analysis->stretch.rhythm.last);
	if (listener->event != NULL)
		events_add_beat(&run->events, &beat);
	if (analysis->strip != NULL)
		strip_add_beat(analysis->strip, &analysis->stretch.rhythm.last);
}

static void take_unreadable(void *context, const struct detector_stretch *found)
{
	struct run *const run = context;
	struct analysis *const analysis = run->analysis;
	const double known = beat_round(fmin(found->to_seconds, analysis->scan.seconds));
	const double from = fmax(found->from_seconds, analysis->request->start_seconds);
	const double to = fmin(known, analysis->request->end_seconds);

	run->known_seconds = known;
	if (to <= from)
		return;
	stretch_add_unreadable(&analysis->stretch, from, to);
	if (analysis->listener.window != NULL)
		windows_add_unreadable(&run->windows, from, to);
	if (analysis->listener.event != NULL)
		events_add_unreadable(&run->events, from, to);
	if (analysis->strip != NULL)
		strip_add_unreadable(analysis->strip, from, to);
}

static void take_point(void *context, const struct detector_point *point)
{
	const struct run *const run = context;

	strip_add_point(run->analysis->strip, point);
}

static void take_rate(void *context, double rate_hz)
{
	struct run *const run = context;

	run->rate_assumed =
	    run->analysis->scan.recording.rate_source == RATE_ASSUMED && rate_hz == doubt_rate_hz;
	if (run->analysis->strip != NULL)
		run->analysis->strip->rate_hz = rate_hz;
}

static void take_samples(void *context, const double *samples, size_t count)
{
	struct run *const run = context;

	if (run->rate_assumed)
		doubt_add_samples(&run->doubt, samples, count);
	if (run->analysis->strip != NULL)
		strip_add_samples(run->analysis->strip, samples, count);
}

static void take_gap(void *context, uint64_t count)
{
	struct run *const run = context;

	if (run->rate_assumed)
		doubt_add_gap(&run->doubt, count);
	if (run->analysis->strip != NULL)
		strip_add_gap(run->analysis->strip, count);
}

static bool has_wrong_rate(const struct run *run)
{
	return run->rate_assumed && run->analysis->scan.summary.rate_suspect;
}

/* A stored file waits for the last word on its rate.  Live beats cannot even wait for a trial. */
static bool is_in_doubt(const struct run *run, double seconds)
{
	const bool on_trial = run->analysis->listener.beat == NULL && seconds < trial_seconds;

	return run->rate_assumed && (!run->live || on_trial || has_wrong_rate(run) ||
	                             doubt_list(&run->doubt) == DOUBT_LIST);
}

static bool wants_more(void *context, double seconds)
{
	const struct run *const run = context;
	const struct analysis_listener *const listener = &run->analysis->listener;
	const double end = run->analysis->request->end_seconds;

	if (listener->wait != NULL)
		listener->wait(listener->context, is_in_doubt(run, seconds));
	if (run->known_seconds >= end)
		return seconds < end + DETECTOR_LATENCY_SECONDS;
	return !run->live || seconds < end + longest_wait_seconds;
}

static bool check(const struct run *run, struct error *error)
{
	const struct scan *const scan = &run->analysis->scan;
	const double start = run->analysis->request->start_seconds;

	if (scan->summary.out_of_range)
		return error_set(
		    error, 0,
		    "the signal's magnitude is out of range; scale it so that it swings by %g to %g",
		    DETECTOR_LEAST_SWING, DETECTOR_MOST_SWING);
	if (doubt_list(&run->doubt) == DOUBT_LIST)
		return error_set(
		    error, 0,
		    "this does not look like an ECG at the assumed %d Hz; -r sets its rate",
		    doubt_rate_hz);
	if (has_wrong_rate(run))
		return error_set(
		    error, 0,
		    "at the assumed %d Hz the beats are impossibly wide or slow; -r sets the true rate",
		    doubt_rate_hz);
	return start == 0 || start < beat_round(scan->seconds) ||
	       error_set(error, 0, "the recording ends at %.1f s, before --start", scan->seconds);
}

static void finish(struct run *run)
{
	struct analysis *const analysis = run->analysis;
	const struct detector_summary *const summary = &analysis->scan.summary;
	const double seconds = beat_round(analysis->scan.seconds);

	if (summary->fault != DETECTOR_READABLE)
		take_unreadable(
		    run, &(struct detector_stretch){run->known_seconds, seconds, summary->fault});
	stretch_finish(&analysis->stretch, seconds);
	if (analysis->listener.window != NULL)
		windows_finish(&run->windows, seconds);
	if (analysis->listener.event != NULL)
		events_finish(&run->events, &analysis->stretch.rhythm);
	if (analysis->strip != NULL)
		analysis->strip->to_seconds =
		    fmin(analysis->strip->to_seconds, analysis->stretch.end_seconds);
	if (isnan(analysis->stretch.rhythm.bpm))
		analysis->fault =
		    summary->too_fast ? "the heart is too fast to follow" : causes[summary->fault];
}

static bool is_live(const char *path)
{
	struct stat status;

	return (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(path, &status)) == 0 &&
	       !S_ISREG(status.st_mode);
}

bool analysis_run(struct analysis *analysis, struct error *error)
{
	const struct analysis_request *const request = analysis->request;
	const struct analysis_listener *const outer = &analysis->listener;
	struct run run = {.analysis = analysis,
	                  .live = is_live(analysis->path),
	                  .events = {.receive = outer->event, .context = outer->context},
	                  .windows = {.start_seconds = request->start_seconds,
	                              .end_seconds = request->end_seconds,
	                              .every_seconds = request->every_seconds,
	                              .receive = outer->window,
	                              .context = outer->context}};
	const struct scan_listener listener = {
	    .detector = {take_beat, take_unreadable, analysis->strip != NULL ? take_point : NULL,
	                 &run},
	    .begin = take_rate,
	    .samples = take_samples,
	    .gap = take_gap,
	    .progress = wants_more,
	    .context = &run};

	stretch_start(&analysis->stretch, request->start_seconds, request->end_seconds,
	              request->with_spectrum);
	windows_start(&run.windows);

	const bool done =
	    (request->is_list ? replay_list : scan_recording)(analysis->path, &request->reading,
	                                                      &listener, &analysis->scan, error) &&
	    check(&run, error);

	analysis->may_be_list = run.rate_assumed ? doubt_list(&run.doubt) != DOUBT_NO_LIST
	                                         : analysis->scan.recording.may_be_list &&
	                                               analysis->stretch.rhythm.beats == 0;
	if (done)
		finish(&run);
	return done;
}
