#include "tests/ekg/capture.h"

#include "ekg/audition.h"
#include "ekg/read/recording.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct capture capture;

static void require(bool condition)
{
	if (!condition)
		abort();
}

static void keep_warnings(struct reader *reader)
{
	for (const struct error *warning; (warning = warnings_take(&reader->reading.warnings));) {
		const size_t length = strlen(capture.warnings);

		snprintf(capture.warnings + length, sizeof capture.warnings - length,
		         "%" PRIu64 ": %s\n", warning->line, warning->message);
	}
}

static bool keep_samples(struct reader *reader)
{
	enum source_status status = SOURCE_OK;

	require(request_is_possible_rate(reader->reading.facts.rate_hz));
	for (struct block block; status == SOURCE_OK; capture.reads++) {
		status = reader_read(reader, &block);
		require(block.count <= block_most_samples &&
		        (status != SOURCE_OK || block.count + block.gap > 0));
		for (uint64_t i = 0;
		     i < block.count + block.gap && capture.count + i < capture_most_samples; i++)
			capture.samples[capture.count + i] =
			    i < block.count ? block.samples[i] : NAN;
		capture.count += block.count + block.gap;
		keep_warnings(reader);
	}
	return status == SOURCE_END;
}

const struct capture *capture_read(const char *name, struct span bytes,
                                   struct recording_request request)
{
	struct source source;
	struct reader reader = {
	    .reading = {
	        .source = &source, .path = name, .request = &request, .error = &capture.error}};
	size_t chosen;

	capture.count = capture.reads = 0;
	capture.error.message[0] = capture.warnings[0] = '\0';
	require(source_from_memory(&source, bytes.text, bytes.length, &capture.error));
	capture.read = reader_open(&reader) && audition_choose(&reader, &chosen) &&
	               reader_start(&reader, chosen) && keep_samples(&reader);
	reader_close(&reader);
	keep_warnings(&reader);
	source_close(&source);
	capture.recording = reader.reading.facts;
	require(capture.read || capture.error.message[0] != '\0');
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

const struct capture *capture_wfdb(struct span bytes, struct recording_request request)
{
	const struct span header = {bytes.text, strnlen(bytes.text, bytes.length)};
	const struct span samples =
	    span_after(bytes, header.length + (header.length < bytes.length));
	char folder[] = "/tmp/ekg.XXXXXX", header_path[32], samples_path[32];

	require(mkdtemp(folder) != NULL);
	snprintf(header_path, sizeof header_path, "%s/r.hea", folder);
	snprintf(samples_path, sizeof samples_path, "%s/r.dat", folder);
	save(header_path, header.text, header.length);
	save(samples_path, samples.text, samples.length);
	/* A fuzzer's header must not lead to the files of the machine. */
	capture_read(header_path,
	             recording_has_file(header_path, leaves_folder, folder) ? span_of("") : header,
	             request);
	require(unlink(header_path) == 0 && unlink(samples_path) == 0 && rmdir(folder) == 0);
	return &capture;
}
