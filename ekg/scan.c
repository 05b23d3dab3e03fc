#include "ekg/scan.h"

#include "cli/cli.h"
#include "ekg/audition.h"
#include "ekg/interrupt.h"

struct run {
	const struct scan_listener *listener;
	struct scan *scan;
	struct detector *detector;
	double rate_hz;
	uint64_t samples;
};

static bool begin(void *context, double rate_hz)
{
	struct run *const run = context;

	run->rate_hz = rate_hz;
	run->detector = detector_new(rate_hz, &run->listener->detector);
	if (run->listener->begin != NULL)
		run->listener->begin(run->listener->context, rate_hz);
	return run->detector != NULL;
}

static bool take_samples(void *context, const double *samples, size_t count)
{
	struct run *const run = context;
	const struct scan_listener *const listener = run->listener;

	run->samples += count;
	run->scan->seconds = (double)run->samples / run->rate_hz;
	if (listener->samples != NULL)
		listener->samples(listener->context, samples, count);
	detector_feed(run->detector, samples, count);
	return listener->progress == NULL ||
	       listener->progress(listener->context, run->scan->seconds);
}

bool scan_recording(const char *path, const struct recording_request *request,
                    const struct scan_listener *listener, struct scan *scan, struct error *error)
{
	struct run run = {.listener = listener, .scan = scan};
	struct feed feed = {path,          *request, &scan->recording, error,      interrupt_watch,
	                    audition_pick, begin,    take_samples,     cli_report, .context = &run};

	*scan = (struct scan){0};

	const bool done = recording_read(&feed);

	if (done)
		scan->summary = detector_finish(run.detector);
	detector_free(run.detector);
	return done;
}
