#include "ekg/scan.h"

#include "cli/cli.h"
#include "ekg/audition.h"
#include "ekg/interrupt.h"
#include "ekg/read/reader.h"

_Static_assert((int)request_lowest_hz >= DETECTOR_LOWEST_RATE_HZ &&
                   (int)request_highest_hz <= DETECTOR_HIGHEST_RATE_HZ,
               "the detector must take any rate that a reader gives");

static void print_warnings(const char *name, struct reader *reader)
{
	for (const struct error *warning; (warning = warnings_take(&reader->reading.warnings));)
		cli_report(name, warning);
}

static void pass_on(const struct block *block, const struct scan_listener *listener,
                    struct detector *detector)
{
	if (block->count > 0) {
		if (listener->samples != NULL)
			listener->samples(listener->context, block->samples, block->count);
		detector_feed(detector, block->samples, block->count);
	}
	if (block->gap > 0) {
		if (listener->gap != NULL)
			listener->gap(listener->context, block->gap);
		detector_skip(detector, block->gap);
	}
}

/* Pulls the blocks of a reader that is started, and feeds them to a detector. */
static bool detect(const char *name, struct reader *reader, const struct scan_listener *listener,
                   struct scan *scan)
{
	const double rate_hz = reader->reading.facts.rate_hz;
	struct detector *const detector = detector_new(rate_hz, &listener->detector);
	enum source_status status = SOURCE_OK;
	uint64_t samples = 0;

	if (detector == NULL)
		return error_no_memory(reader->reading.error);
	scan->recording = reader->reading.facts;
	if (listener->begin != NULL)
		listener->begin(listener->context, rate_hz);
	for (bool wanted = true; wanted && status == SOURCE_OK;) {
		struct block block;

		status = reader_read(reader, &block);
		print_warnings(name, reader);
		samples += block.count + block.gap;
		scan->seconds = (double)samples / rate_hz;
		pass_on(&block, listener, detector);
		scan->summary.rate_suspect = detector_rate_suspect(detector);
		wanted = listener->progress == NULL ||
		         listener->progress(listener->context, scan->seconds);
	}
	if (status != SOURCE_FAILED)
		scan->summary = detector_finish(detector);
	detector_free(detector);
	return status != SOURCE_FAILED;
}

bool scan_recording(const char *name, const struct recording_request *request,
                    const struct scan_listener *listener, struct scan *scan, struct error *error)
{
	char path[PATH_MAX];
	struct source source;
	struct reader reader = {
	    .reading = {.source = &source, .path = path, .request = request, .error = error}};
	size_t chosen;

	*scan = (struct scan){0};
	if (!recording_open(&source, name, path, error))
		return false;
	interrupt_watch(source.descriptor);

	const bool done = reader_open(&reader) && audition_choose(&reader, &chosen) &&
	                  reader_start(&reader, chosen) && detect(name, &reader, listener, scan);

	scan->recording.may_be_list = reader.reading.facts.may_be_list;
	reader_close(&reader);
	print_warnings(name, &reader);
	interrupt_watch(-1);
	source_close(&source);
	return done;
}
