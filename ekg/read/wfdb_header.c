#include "ekg/read/wfdb.h"

#include "ekg/read/choice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { most_signals = 1024, most_line_bytes = 4095 };

/* What the specification assumes where a header is silent. */
static const double default_frame_hz = 250;
static const double default_gain = 200;

struct header {
	struct source *source;
	struct error *error;
	char line[most_line_bytes + 1];
	char *at;          /* the unread part of the line */
	const char *fault; /* the first field of the line that is wrong, or NULL */
};

static bool next_line(struct header *header, const char *expected)
{
	struct span line;

	do {
		const enum source_status status =
		    source_line(header->source, most_line_bytes, &line, header->error);

		if (status == SOURCE_END)
			error_set(header->error, 0, "the WFDB header ends where %s should be",
			          expected);
		if (status != SOURCE_OK)
			return false;
		line = span_trim(line);
	} while (line.length == 0 || line.text[0] == '#');
	memcpy(header->line, line.text, line.length);
	header->line[line.length] = '\0';
	header->at = header->line;
	return true;
}

static void blame(struct header *header, const char *field)
{
	if (header->fault == NULL)
		header->fault = field;
}

static bool check_line(const struct header *header)
{
	return header->fault == NULL || error_set(header->error, header->source->line,
	                                          "the WFDB header has a bad %s", header->fault);
}

static bool take(struct header *header, char byte)
{
	if (*header->at != byte)
		return false;
	header->at++;
	return true;
}

/* Moves to the next field, and returns whether there is one. */
static bool next_field(struct header *header)
{
	header->at += strspn(header->at, " \t");
	return *header->at != '\0';
}

static struct span take_word(struct header *header, const char *ends)
{
	const struct span word = {header->at, strcspn(header->at, ends)};

	header->at += word.length;
	return word;
}

/* Takes a number that a blank, or one of the bytes in `ends`, must follow. */
static double take_real(struct header *header, const char *ends, const char *field)
{
	const char *const start = header->at;
	const double value = strtod(start, &header->at);

	if (header->at != start && isfinite(value) &&
	    (span_is_blank(*header->at) || strchr(ends, *header->at) != NULL))
		return value;
	blame(header, field);
	return 0;
}

/* Not by take_real, which would read the format 0x2 as hexadecimal. */
static uint64_t take_count(struct header *header, const char *ends, const char *field)
{
	const size_t digits = strspn(header->at, "0123456789");
	const uint64_t value = digits <= 15 ? strtoull(header->at, NULL, 10) : 0;

	header->at += digits;
	if (digits > 0 && digits <= 15 &&
	    (span_is_blank(*header->at) || strchr(ends, *header->at) != NULL))
		return value;
	blame(header, field);
	return 0;
}

static bool read_record_line(struct header *header, struct wfdb_signal *record, uint64_t *signals)
{
	if (!next_line(header, "the record line"))
		return false;
	take_word(header, " \t/");
	if (take(header, '/'))
		return error_set(header->error, header->source->line,
		                 "multi-segment WFDB records are not supported; give the header of "
		                 "one segment");
	next_field(header);
	*signals = take_count(header, "", "number of signals");
	*record = (struct wfdb_signal){.frame_hz = default_frame_hz, .samples = 1};
	if (next_field(header)) {
		record->frame_hz = take_real(header, "/", "sampling frequency");
		if (record->frame_hz <= 0)
			blame(header, "sampling frequency");
		take_word(header, " \t");
	}
	if (next_field(header))
		record->frames = take_count(header, "", "number of samples");
	return check_line(header);
}

static void take_format(struct header *header, struct wfdb_signal *signal)
{
	const uint64_t format = take_count(header, "x:+", "format");

	if (format > 9999)
		blame(header, "format");
	signal->format = (int)(format % 10000);
	if (take(header, 'x'))
		signal->samples = take_count(header, ":+", "number of samples a frame");
	if (signal->samples == 0)
		blame(header, "number of samples a frame");
	if (take(header, ':'))
		signal->skew_frames = take_count(header, "+", "skew");
	if (take(header, '+'))
		signal->offset_bytes = take_count(header, "", "byte offset");
}

/* Takes gain(baseline)/unit, resolution and zero, and returns the unit. */
static struct span take_calibration(struct header *header, struct wfdb_signal *signal)
{
	struct span unit = {"mV", 2};

	if (next_field(header))
		signal->gain = take_real(header, "(/", "gain");
	if (signal->gain == 0)
		signal->gain = default_gain;

	const bool has_baseline = take(header, '(');

	if (has_baseline)
		signal->baseline = take_real(header, ")", "baseline");
	take(header, ')');
	if (take(header, '/'))
		unit = take_word(header, " \t");
	if (next_field(header))
		take_real(header, "", "resolution");

	const double zero = next_field(header) ? take_real(header, "", "ADC zero") : 0;

	if (!has_baseline)
		signal->baseline = zero;
	return unit;
}

static bool read_signal_line(struct header *header, struct wfdb_signal *signal,
                             struct choice *choice)
{
	if (!next_line(header, "a signal line"))
		return false;

	const struct span file = take_word(header, " \t");

	if (file.length >= sizeof signal->file)
		blame(header, "file name");
	else
		memcpy(signal->file, file.text, file.length);
	next_field(header);
	take_format(header, signal);

	const struct span unit = take_calibration(header, signal);

	if (next_field(header))
		take_real(header, "", "initial value");
	if (next_field(header))
		signal->checksum = (uint16_t)(int)fmod(take_real(header, "", "checksum"), 65536);
	if (next_field(header))
		take_real(header, "", "block size");
	choice->label = label_make(take_word(header, ""), unit);
	choice->fitness = signal->format == 0 ? CHOICE_NO_SAMPLES : CHOICE_LIVELY;
	return check_line(header);
}

/* Signals that share a file take turns in each of its frames. */
static bool locate(const struct wfdb_signal *signals, size_t count, size_t chosen,
                   struct wfdb_signal *signal, struct error *error)
{
	*signal = signals[chosen];
	if (signal->format != 16 && signal->format != 212)
		return error_set(error, 0, "WFDB format %d is not supported, only 16 and 212",
		                 signal->format);
	for (size_t i = 0; i < count; i++) {
		if (strcmp(signals[i].file, signal->file) != 0)
			continue;
		if (signals[i].format != signal->format)
			return error_set(error, 0, "the signals in %s differ in format",
			                 signal->file);
		if (signal->frame_samples == 0)
			signal->offset_bytes = signals[i].offset_bytes;
		if (i == chosen)
			signal->first_sample = signal->frame_samples;
		signal->frame_samples += signals[i].samples;
	}
	return true;
}

bool wfdb_read_header(struct source *source, struct feed *feed, struct wfdb_signal *signal)
{
	struct header header = {.source = source, .error = feed->error};
	uint64_t stated = 0;
	size_t chosen = 0;

	if (!read_record_line(&header, signal, &stated))
		return false;
	if (stated == 0 || stated > most_signals)
		return error_set(feed->error, source->line,
		                 "the record must have from 1 to the limit of %d signals",
		                 most_signals);

	const size_t count = (size_t)stated;
	struct wfdb_signal *const signals = calloc(count, sizeof *signals);
	struct choice *const items = calloc(count, sizeof *items);
	const struct choices choices = {items, count, "signal"};
	bool good = signals != NULL && items != NULL;

	if (!good)
		error_no_memory(feed->error);
	for (size_t i = 0; good && i < count; i++) {
		signals[i] = *signal;
		good = read_signal_line(&header, &signals[i], &items[i]);
	}
	good = good && choice_make(choices, feed->request->column, &chosen, feed->error) &&
	       locate(signals, count, chosen, signal, feed->error);
	if (good)
		choice_describe(choices, chosen, feed->recording);
	free(signals);
	free(items);
	return good;
}
