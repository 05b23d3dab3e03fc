#include "tests/ekg/capture.h"

#include "ekg/audition.h"
#include "ekg/read/recording.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct capture capture;
static bool begun;

static void require(bool condition)
{
	if (!condition)
		abort();
}

static bool begin(void *context, double rate_hz)
{
	(void)context;
	require(!begun && feed_accepts_rate(rate_hz));
	begun = true;
	capture.first_rate_hz = rate_hz;
	return true;
}

static bool keep_samples(void *context, const double *samples, size_t count)
{
	(void)context;
	require(begun && count > 0 && count <= recording_block_samples);
	for (size_t i = 0; i < count && capture.count + i < capture_most_samples; i++)
		capture.samples[capture.count + i] = samples[i];
	capture.count += count;
	/* A few bytes from a fuzzer can state days of gaps. */
	return capture.count < 10000000;
}

static void keep_warning(const char *path, const struct error *warning)
{
	const size_t length = strlen(capture.warnings);

	(void)path;
	snprintf(capture.warnings + length, sizeof capture.warnings - length, "%" PRIu64 ": %s\n",
	         warning->line, warning->message);
}

const struct capture *capture_read(capture_reader *reader, struct span bytes,
                                   struct recording_request request)
{
	struct feed feed = {.request = request,
	                    .recording = &capture.recording,
	                    .error = &capture.error,
	                    .pick = audition_pick,
	                    .begin = begin,
	                    .samples = keep_samples,
	                    .warn = keep_warning};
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

static void save(const char *path, const char *bytes, size_t length)
{
	FILE *const file = fopen(path, "wb");

	require(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

static bool leaves_folder(const char *folder, const char *file)
{
	return strncmp(file, folder, strlen(folder)) != 0 || strchr(file + strlen(folder) + 1, '/');
}

bool capture_wfdb(struct source *source, struct feed *feed)
{
	const size_t length = strlen(source->next);
	const char *const samples = source->next + length + (source->next + length < source->end);
	char folder[] = "/tmp/ekg.XXXXXX", header_path[32], samples_path[32];
	struct source header;

	require(mkdtemp(folder) != NULL);
	snprintf(header_path, sizeof header_path, "%s/r.hea", folder);
	snprintf(samples_path, sizeof samples_path, "%s/r.dat", folder);
	save(header_path, source->next, length);
	save(samples_path, samples, (size_t)(source->end - samples));
	require(source_open(&header, header_path, feed->error));

	/* A fuzzer's header must not lead to the files of the machine. */
	const bool read = wfdb_has_file(header_path, leaves_folder, folder)
	                      ? error_set(feed->error, 0, "a signal file lies elsewhere")
	                      : wfdb_read(&header, header_path, feed);

	source_close(&header);
	require(unlink(header_path) == 0 && unlink(samples_path) == 0 && rmdir(folder) == 0);
	return read;
}
