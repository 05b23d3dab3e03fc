#include "ekg/read/reader.h"

#include "ekg/read/atc.h"
#include "ekg/read/choice.h"
#include "ekg/read/edf.h"
#include "ekg/read/text/text.h"
#include "ekg/read/wfdb.h"
#include "text/magic.h"

#include <stdio.h>
#include <stdlib.h>

/* A few bytes can state any gap, and a study would get a row for each window of it. */
static const int most_skipped_days = 7;
static const double day_seconds = 86400;

/* The first that matches is taken.  Text matches anything. */
static const struct format *const formats[] = {&wfdb_format, &atc_format, &edf_format,
                                               &text_format};

bool reader_open(struct reader *reader)
{
	struct reading *const reading = &reader->reading;
	const struct format *const *format = formats;

	reading->facts =
	    (struct recording){.rate_source = RATE_HEADER, .rate_origin = "from the header"};
	if (!magic_check(reading->source, MAGIC_SAMPLES, reading->error))
		return false;
	while (!(*format)->matches(reading->source, reading->path))
		format++;
	reading->state = calloc(1, (*format)->state_bytes);
	if (reading->state == NULL)
		return error_no_memory(reading->error);
	reader->format = *format;
	return reader->format->open(reading);
}

size_t reader_preview(struct reader *reader, size_t index, double *samples, size_t count)
{
	return reader->format->preview(&reader->reading, index, samples, count);
}

static void describe_signal(struct reading *reading, size_t index)
{
	const struct signals *const signals = &reading->signals;
	const struct label *const label = &signals->items[index].label;
	struct recording *const facts = &reading->facts;

	facts->has_others = choice_has_others(signals, index);
	facts->may_be_list = facts->may_be_list && !label->ecg;
	facts->unit = label->voltage_unit;
	snprintf(facts->name, sizeof facts->name, "%s", label->name);
	if (signals->count > 1)
		snprintf(facts->signal, sizeof facts->signal, "%s%s%s %zu of %zu", label->name,
		         *label->name ? ", " : "", signals->noun, index + 1, signals->count);
	if (label->other && !label->ecg)
		warnings_add(&reading->warnings, 0,
		             "'%s' is not the name of an ECG, so the figures may be wrong",
		             label->name);
}

static bool settle_rate(struct reading *reading, double file_rate_hz)
{
	struct recording *const facts = &reading->facts;
	const bool given = reading->request->rate_hz != 0;

	facts->rate_hz = request_rate(reading->request, file_rate_hz);
	if (given || file_rate_hz == 0) {
		facts->rate_source = given ? RATE_OPTION : RATE_ASSUMED;
		snprintf(facts->rate_origin, sizeof facts->rate_origin, "%s",
		         given ? "from -r" : "assumed (-r sets it)");
	}
	return request_is_possible_rate(facts->rate_hz) ||
	       error_set(reading->error, 0,
	                 "the sample rate %s is %g Hz, outside %d to %d; -r overrides it",
	                 facts->rate_origin, facts->rate_hz, request_lowest_hz, request_highest_hz);
}

bool reader_start(struct reader *reader, size_t index)
{
	struct reading *const reading = &reader->reading;

	describe_signal(reading, index);
	return settle_rate(reading, reading->signals.items[index].rate_hz) &&
	       reader->format->start(reading, index);
}

enum source_status reader_read(struct reader *reader, struct block *block)
{
	struct reading *const reading = &reader->reading;

	block->count = 0;
	block->gap = 0;

	const enum source_status status = reader->format->read(reading, block);

	reader->skipped_seconds += (double)block->gap / reading->facts.rate_hz;
	if (reader->skipped_seconds <= most_skipped_days * day_seconds)
		return status;
	block->gap = 0;
	error_set(reading->error, block->gap_line,
	          "the time jumps ahead by more than the limit of %d days in all",
	          most_skipped_days);
	return SOURCE_FAILED;
}

void reader_close(struct reader *reader)
{
	struct reading *const reading = &reader->reading;

	if (reader->format != NULL && reader->format->close != NULL)
		reader->format->close(reading);
	free(reading->state);
	reading->state = NULL;
	reading->signals = (struct signals){0};
	warnings_sum_up(&reading->warnings);
}
