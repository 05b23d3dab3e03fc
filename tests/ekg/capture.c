#include "tests/ekg/capture.h"

#include "ekg/read/wfdb.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct capture capture;
static bool begun;

static void require(bool condition)
{
	if (!condition)
		abort();
}

static bool begin(void *context, const struct recording *recording, struct error *error)
{
	(void)context;
	(void)error;
	require(!begun && feed_accepts_rate(recording->rate_hz));
	begun = true;
	capture.first_rate_hz = recording->rate_hz;
	return true;
}

static void keep_samples(void *context, const double *samples, size_t count)
{
	(void)context;
	require(begun && count > 0 && count <= recording_block_samples);
	for (size_t i = 0; i < count && capture.count + i < capture_most_samples; i++)
		capture.samples[capture.count + i] = samples[i];
	capture.count += count;
}

static void keep_warning(void *context, const struct error *warning)
{
	const size_t length = strlen(capture.warnings);

	(void)context;
	snprintf(capture.warnings + length, sizeof capture.warnings - length, "%" PRIu64 ": %s\n",
	         warning->line, warning->message);
}

const struct capture *capture_read(capture_reader *reader, struct span bytes,
                                   struct recording_request request)
{
	const struct recording_listener listener = {begin, keep_samples, keep_warning, NULL};
	struct feed feed = {.request = &request,
	                    .listener = &listener,
	                    .recording = &capture.recording,
	                    .error = &capture.error};
	struct source source;

	begun = false;
	capture.count = 0;
	capture.recording = (struct recording){0};
	capture.error.message[0] = capture.warnings[0] = '\0';
	require(source_from_memory(&source, bytes.text, bytes.length, &capture.error));
	capture.read = reader(&source, &feed);
	feed_finish(&feed);
	source_close(&source);
	require(capture.read ? begun : capture.error.message[0] != '\0');
	return &capture;
}

bool capture_wfdb(struct source *source, struct feed *feed)
{
	const size_t length = strlen(source->next);
	struct wfdb_signal signal;
	struct source header;

	require(source_from_memory(&header, source->next, length, feed->error));
	source->next += length + (source->next + length < source->end);

	const bool read =
	    wfdb_read_header(&header, feed, &signal) && wfdb_read_samples(source, &signal, feed);

	source_close(&header);
	return read;
}
