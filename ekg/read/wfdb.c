/* A WFDB record, after header(5) and signal(5) of PhysioNet's WFDB Applications Guide. */
#include "ekg/read/recording.h"
#include "ekg/read/signal.h"
#include "ekg/read/text/cell.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { most_line_bytes = 4095 };

/* What the specification assumes where a header is silent. */
static const double default_frame_hz = 250;
static const double default_gain = 200;

/* Whole numbers up to this are exact in a double, and their sums fit 64 bits. */
static const double most_count = 1e15;

/* One signal line.  A frame holds a sample or more of each signal in a file, in turn. */
struct wfdb_line {
	char file[256];
	uint64_t format;
	uint64_t samples; /* in each frame */
	uint64_t skew;    /* how many samples precede the start of the record */
	uint64_t offset_bytes;
	double gain, baseline;
	int32_t initial;   /* what format 8 adds its first difference to */
	uint16_t checksum; /* 0 where the header states none */
};

/* Start with the first three members, and the rest zero. */
struct wfdb_header {
	const char *path;
	struct source *source;
	struct error *error;
	bool failed;
	struct span rest; /* the unread part of the line */

	double frame_hz;
	uint64_t frames; /* 0 where it states no length */
	size_t count;
	struct signal signals[recording_most_signals];
	struct wfdb_line lines[recording_most_signals];
};

enum encoding {
	LOW_FIRST,  /* two's complement, with the low byte first */
	HIGH_FIRST, /* the same, with the high byte first */
	OFFSET,     /* counted up from the lowest value, with the low byte first */
	DIFFERENCE, /* two's complement, from the signal's sample before */
	PAIRS,      /* two's complement; two samples share the middle one of three bytes */
};

/* The lowest value of each marks a missing sample.  Differences have no such mark. */
static const struct format {
	uint64_t code;
	unsigned bits;
	enum encoding encoding;
} formats[] = {
    {8, 8, DIFFERENCE},   {16, 16, LOW_FIRST}, {24, 24, LOW_FIRST}, {32, 32, LOW_FIRST},
    {61, 16, HIGH_FIRST}, {80, 8, OFFSET},     {160, 16, OFFSET},   {212, 12, PAIRS},
};

/* Reads the samples of one signal from among those of its file. */
struct decoder {
	const struct wfdb_line *line;
	const struct format *format;
	struct source file;
	uint64_t frame_samples, first_place; /* of all signals, and where this one's begin */
	uint64_t place;                      /* of the next sample in its frame */
	uint64_t frames, most_frames, samples;
	bool second;  /* the next sample is the second of a pair */
	int64_t last; /* the sample that the next difference is added to */
	uint16_t checksum;
};

/* One that is cut to fit is still too long to open. */
enum { path_bytes = PATH_MAX + 1 };

static bool next_line(struct wfdb_header *header, const char *expected)
{
	do {
		const enum source_status status =
		    source_line(header->source, most_line_bytes, &header->rest, header->error);

		if (status == SOURCE_END)
			error_set(header->error, 0, "the WFDB header ends where %s should be",
			          expected);
		if (status != SOURCE_OK)
			return false;
		header->rest = span_trim(header->rest);
	} while (header->rest.length == 0 || header->rest.text[0] == '#');
	return true;
}

static void require(struct wfdb_header *header, bool good, const char *field)
{
	if (!good && !header->failed)
		error_set(header->error, header->source->line, "the WFDB header has a bad %s",
		          field);
	header->failed = header->failed || !good;
}

/* Empty at the end of the line. */
static struct span take_field(struct wfdb_header *header)
{
	const struct span field = span_take_until(&header->rest, " \t");

	header->rest = span_trim(header->rest);
	return field;
}

/* Whether a number comes next.  Some writers go on to the description without the last ones. */
static bool has_number(const struct wfdb_header *header)
{
	return header->rest.length > 0 && span_is_one_of(header->rest.text[0], "0123456789+-.");
}

static double to_real(struct wfdb_header *header, struct span text, const char *field)
{
	const double value = number_value(text);

	require(header, !isnan(value), field);
	return isnan(value) ? 0 : value;
}

static uint64_t to_count(struct wfdb_header *header, struct span text, const char *field)
{
	const double value = number_value(text);
	const bool good = value >= 0 && value <= most_count && value == floor(value);

	require(header, good, field);
	return good ? (uint64_t)value : 0;
}

static double take_real(struct wfdb_header *header, const char *field, double otherwise)
{
	return has_number(header) ? to_real(header, take_field(header), field) : otherwise;
}

/* format[xsamples][:skew][+offset] */
static void take_format(struct wfdb_header *header, struct wfdb_line *line)
{
	struct span field = take_field(header);

	line->format = to_count(header, span_take_until(&field, "x:+"), "format");
	line->samples = 1;
	if (span_take(&field, "x"))
		line->samples =
		    to_count(header, span_take_until(&field, ":+"), "number of samples a frame");
	require(header, line->samples > 0, "number of samples a frame");
	if (span_take(&field, ":"))
		line->skew = to_count(header, span_take_until(&field, "+"), "skew");
	if (span_take(&field, "+"))
		line->offset_bytes = to_count(header, field, "byte offset");
}

/* [gain[(baseline)][/unit] [resolution [zero [initial]]]].  Returns the unit. */
static struct span take_calibration(struct wfdb_header *header, struct wfdb_line *line)
{
	struct span field = has_number(header) ? take_field(header) : span_of("0");

	line->gain = to_real(header, span_take_until(&field, "(/"), "gain");
	if (line->gain == 0)
		line->gain = default_gain;
	take_real(header, "resolution", 0);
	line->baseline = take_real(header, "ADC zero", 0);
	line->initial =
	    (int32_t)fmod(take_real(header, "initial value", line->baseline), INT32_MAX);
	if (span_take(&field, "("))
		line->baseline = to_real(header, span_take_until(&field, ")"), "baseline");
	span_take(&field, ")");
	return span_take(&field, "/") ? field : span_of("mV");
}

/* file format calibration [checksum [block [description]]] */
static bool read_signal_line(struct wfdb_header *header)
{
	if (!next_line(header, "a signal line"))
		return false;

	struct signal *const signal = &header->signals[header->count];
	struct wfdb_line *const line = &header->lines[header->count++];
	const struct span file = take_field(header);

	require(header, file.length < sizeof line->file, "file name");
	snprintf(line->file, sizeof line->file, "%.*s", (int)file.length, file.text);
	take_format(header, line);

	const struct span unit = take_calibration(header, line);

	line->checksum = (uint16_t)(int)fmod(take_real(header, "checksum", 0), 65536);
	take_real(header, "block size", 0);
	/* Format 0 marks a signal of which nothing was stored. */
	*signal = (struct signal){label_make(header->rest, unit),
	                          line->format == 0 ? SIGNAL_NONE : SIGNAL_SAMPLES,
	                          .rate_hz = header->frame_hz * (double)line->samples};
	return !header->failed;
}

/* name[/segments] signals [frequency[/counter] [frames [time [date]]]], and the signal lines */
static bool read_header(struct wfdb_header *header)
{
	if (!next_line(header, "the record line"))
		return false;
	if (span_has(take_field(header), '/'))
		return error_set(header->error, header->source->line,
		                 "multi-segment WFDB records are not supported; give the header of "
		                 "one segment");

	const uint64_t count = to_count(header, take_field(header), "number of signals");
	struct span frequency = take_field(header);

	header->frame_hz = frequency.length > 0 ? number_value(span_take_until(&frequency, "/"))
	                                        : default_frame_hz;
	require(header, header->frame_hz > 0, "sampling frequency");
	if (header->rest.length > 0)
		header->frames = to_count(header, take_field(header), "number of samples");
	if (header->failed)
		return false;
	if (count == 0 || count > recording_most_signals)
		return error_set(header->error, header->source->line,
		                 "the record must have from 1 to the limit of %d signals",
		                 recording_most_signals);
	for (header->count = 0; header->count < count;)
		if (!read_signal_line(header))
			return false;
	return true;
}

static const char *find_file(const struct wfdb_header *header, size_t index, char path[path_bytes])
{
	const char *const file = header->lines[index].file;
	const char *const slash = strrchr(header->path, '/');
	const int folder = slash == NULL || file[0] == '/' ? 0 : (int)(slash + 1 - header->path);

	snprintf(path, path_bytes, "%.*s%s", folder, header->path, file);
	return path;
}

/* On success, the caller closes the decoder's file. */
static bool open_signal(const struct wfdb_header *header, size_t index, struct decoder *decoder,
                        struct error *error)
{
	const struct wfdb_line *const lines = header->lines;
	const struct wfdb_line *const line = &lines[index];
	uint64_t offset_bytes = 0;
	char path[path_bytes];
	struct error cause;

	*decoder =
	    (struct decoder){.line = line, .most_frames = header->frames, .last = line->initial};
	for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++)
		if (formats[i].code == line->format)
			decoder->format = &formats[i];
	if (decoder->format == NULL)
		return error_set(
		    error, 0, "WFDB format %" PRIu64 " is not supported; convert it to format 16",
		    line->format);
	for (size_t i = 0; i < header->count; i++) {
		if (strcmp(lines[i].file, line->file) != 0)
			continue;
		if (lines[i].format != line->format)
			return error_set(error, 0, "the signals in %s differ in format",
			                 line->file);
		if (decoder->frame_samples == 0)
			offset_bytes = lines[i].offset_bytes;
		if (i == index)
			decoder->first_place = decoder->frame_samples;
		decoder->frame_samples += lines[i].samples;
	}
	if (strcmp(line->file, "-") == 0)
		return error_set(error, 0, "a WFDB signal on stdin is not supported");
	if (!source_open(&decoder->file, find_file(header, index, path), &cause))
		return error_set(error, 0, "its signal file %s: %s", path, cause.message);
	lseek(decoder->file.descriptor, (off_t)offset_bytes, SEEK_SET);
	return true;
}

/* Takes the next value in the file, whichever signal it belongs to. */
static bool next_value(struct decoder *decoder, int64_t *value)
{
	struct source *const file = &decoder->file;
	const enum encoding encoding = decoder->format->encoding;
	const unsigned bytes = (decoder->format->bits + 7) / 8;
	const int64_t sign = (int64_t)1 << (decoder->format->bits - 1);
	uint32_t bits = 0;

	if ((size_t)(file->end - file->next) < bytes && source_fill(file, bytes) < bytes)
		return false;
	for (unsigned i = 0; i < bytes; i++)
		bits = bits << 8 |
		       (unsigned char)file->next[encoding == HIGH_FIRST ? i : bytes - 1 - i];
	if (encoding == PAIRS) {
		bits = decoder->second ? (bits & 0xf0) << 4 | bits >> 8 : bits & 0xfff;
		decoder->second = !decoder->second;
	}
	file->next += bytes - decoder->second;
	*value = (encoding == OFFSET ? bits : bits ^ sign) - sign;
	return true;
}

/* Takes the signal's next sample, in its physical unit. */
static bool next_sample(struct decoder *decoder, double *sample)
{
	const struct wfdb_line *const line = decoder->line;
	const int64_t missing = -((int64_t)1 << (decoder->format->bits - 1));
	int64_t value;

	while ((decoder->most_frames == 0 || decoder->frames < decoder->most_frames) &&
	       next_value(decoder, &value)) {
		const bool wanted = decoder->place - decoder->first_place < line->samples;

		if (++decoder->place == decoder->frame_samples) {
			decoder->place = 0;
			decoder->frames++;
		}
		if (!wanted)
			continue;
		if (decoder->format->encoding == DIFFERENCE)
			value = decoder->last += value;
		decoder->checksum = (uint16_t)(decoder->checksum + value);
		*sample = value == missing && decoder->format->encoding != DIFFERENCE
		              ? NAN
		              : ((double)value - line->baseline) / line->gain;
		if (decoder->samples++ >= line->skew)
			return true;
	}
	return false;
}

/* A signal that cannot be opened has no samples here.  If it is chosen, the cause is told then. */
static size_t preview(void *context, size_t index, double *samples, size_t count)
{
	struct decoder decoder;
	struct error cause;
	size_t found = 0;

	if (!open_signal(context, index, &decoder, &cause))
		return 0;
	while (found < count && next_sample(&decoder, &samples[found]))
		found++;
	source_close(&decoder.file);
	return found;
}

static bool read_samples(struct decoder *decoder, struct feed *feed)
{
	const struct wfdb_line *const line = decoder->line;

	for (double sample; next_sample(decoder, &sample);) {
		feed_sample(feed, sample);
		if (feed->satisfied)
			return true;
	}
	if (!source_check(&decoder->file, feed->error))
		return false;
	if (decoder->frames < decoder->most_frames)
		feed_warn(feed, 0,
		          "%s is truncated: it has %" PRIu64 " of the stated %" PRIu64 " samples",
		          line->file, decoder->frames, decoder->most_frames);
	/* Writers that do not work out the checksum put 0. */
	else if (decoder->most_frames > 0 && line->checksum != 0 &&
	         decoder->checksum != line->checksum)
		feed_warn(feed, 0, "%s does not match its checksum, and may be damaged",
		          line->file);
	return true;
}

bool wfdb_read(struct source *source, const char *path, struct feed *feed)
{
	struct wfdb_header header = {path, source, .error = feed->error};
	struct signals signals = {header.signals, .noun = "signal", preview, &header};
	struct decoder decoder;

	if (!read_header(&header))
		return false;
	signals.count = header.count;
	if (!signal_choose(&signals, feed) ||
	    !open_signal(&header, signals.chosen, &decoder, feed->error))
		return false;

	const bool read = read_samples(&decoder, feed);

	source_close(&decoder.file);
	return read;
}

bool wfdb_has_file(const char *path, recording_file_test *test, const char *argument)
{
	struct source source;
	struct error cause;
	struct wfdb_header header = {path, &source, .error = &cause};
	struct stat status;
	char file[path_bytes];

	/* A header that is no regular file can be read only once. */
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
	    !source_open(&source, path, &cause))
		return false;
	/* Even a faulty header names the files up to its fault. */
	read_header(&header);
	source_close(&source);
	for (size_t i = 0; i < header.count; i++)
		if (test(argument, find_file(&header, i, file)))
			return true;
	return false;
}
