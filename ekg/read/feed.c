#include "ekg/read/feed.h"

#include "ekg/detect/detector.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static const double default_rate_hz = 100;

/* A few bytes can state any gap, and each of its samples costs time. */
static const int most_skipped_days = 7;

static const uint64_t most_line_warnings = 5;

bool feed_accepts_rate(double rate_hz)
{
	return rate_hz >= DETECTOR_LOWEST_RATE_HZ && rate_hz <= DETECTOR_HIGHEST_RATE_HZ;
}

double feed_rate(const struct feed *feed, double file_rate_hz)
{
	if (feed->request.rate_hz != 0)
		return feed->request.rate_hz;
	return file_rate_hz != 0 ? file_rate_hz : default_rate_hz;
}

bool feed_begin(struct feed *feed, double file_rate_hz)
{
	struct recording *const recording = feed->recording;
	const bool given = feed->request.rate_hz != 0;

	recording->rate_hz = feed_rate(feed, file_rate_hz);
	if (given || file_rate_hz == 0) {
		recording->rate_source = given ? RATE_OPTION : RATE_ASSUMED;
		snprintf(recording->rate_origin, sizeof recording->rate_origin, "%s",
		         given ? "from -r" : "assumed (-r sets it)");
	}
	if (!feed_accepts_rate(recording->rate_hz))
		return error_set(feed->error, 0,
		                 "the sample rate %s is %g Hz, outside %d to %d; -r overrides it",
		                 recording->rate_origin, recording->rate_hz,
		                 DETECTOR_LOWEST_RATE_HZ, DETECTOR_HIGHEST_RATE_HZ);
	return feed->begin(feed->context, recording->rate_hz) || error_no_memory(feed->error);
}

void feed_flush(struct feed *feed)
{
	if (feed->count > 0 && !feed->satisfied)
		feed->satisfied = !feed->samples(feed->context, feed->block, feed->count);
	feed->count = 0;
}

bool feed_skip(struct feed *feed, double samples, uint64_t line)
{
	feed->skipped_seconds += samples / feed->recording->rate_hz;
	if (!(feed->skipped_seconds <= most_skipped_days * 86400.0))
		return error_set(feed->error, line,
		                 "the time jumps ahead by more than the limit of %d days in all",
		                 most_skipped_days);
	for (uint64_t left = (uint64_t)samples; left > 0 && !feed->satisfied; left--)
		feed_sample(feed, NAN);
	return true;
}

void feed_warn(struct feed *feed, uint64_t line, const char *format, ...)
{
	if (line != 0 && ++feed->line_warnings > most_line_warnings)
		return;

	struct error warning = {.line = line};
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(warning.message, sizeof warning.message, format, arguments);
	va_end(arguments);
	feed->warn(feed->path, &warning);
}

void feed_finish(struct feed *feed)
{
	feed_flush(feed);
	if (feed->line_warnings > most_line_warnings)
		feed_warn(feed, 0, "%" PRIu64 " more such warnings, %" PRIu64 " in all",
		          feed->line_warnings - most_line_warnings, feed->line_warnings);
}
