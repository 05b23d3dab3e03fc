#include "ekg/read/wfdb_header.h"

#include "ekg/read/number.h"

#include <math.h>
#include <stdio.h>

enum { most_line_bytes = 4095 };

/* What the specification assumes where a header is silent. */
static const double default_frame_hz = 250;
static const double default_gain = 200;

/* Whole numbers up to this are exact in a double, and their sums fit 64 bits. */
static const double most_count = 1e15;

struct parser {
	struct source *source;
	struct error *error;
	bool failed;
	struct span rest; /* the unread part of the line */
};

static bool next_line(struct parser *parser, const char *expected)
{
	do {
		const enum source_status status =
		    source_line(parser->source, most_line_bytes, &parser->rest, parser->error);

		if (status == SOURCE_END)
			error_set(parser->error, 0, "the WFDB header ends where %s should be",
			          expected);
		if (status != SOURCE_OK)
			return false;
		parser->rest = span_trim(parser->rest);
	} while (parser->rest.length == 0 || parser->rest.text[0] == '#');
	return true;
}

static void require(struct parser *parser, bool good, const char *field)
{
	if (!good && !parser->failed)
		error_set(parser->error, parser->source->line, "the WFDB header has a bad %s",
		          field);
	parser->failed = parser->failed || !good;
}

/* Empty at the end of the line. */
static struct span take_field(struct parser *parser)
{
	const struct span field = span_take_until(&parser->rest, " \t");

	parser->rest = span_trim(parser->rest);
	return field;
}

/* Whether a number comes next.  Some writers go on to the description without the last ones. */
static bool has_number(const struct parser *parser)
{
	return parser->rest.length > 0 && span_is_one_of(parser->rest.text[0], "0123456789+-.");
}

static double to_real(struct parser *parser, struct span text, const char *field)
{
	const double value = number_value(text);

	require(parser, !isnan(value), field);
	return isnan(value) ? 0 : value;
}

static uint64_t to_count(struct parser *parser, struct span text, const char *field)
{
	const double value = number_value(text);
	const bool good = value >= 0 && value <= most_count && value == floor(value);

	require(parser, good, field);
	return good ? (uint64_t)value : 0;
}

static double take_real(struct parser *parser, const char *field, double otherwise)
{
	return has_number(parser) ? to_real(parser, take_field(parser), field) : otherwise;
}

/* format[xsamples][:skew][+offset] */
static void take_format(struct parser *parser, struct wfdb_line *line)
{
	struct span field = take_field(parser);

	line->format = to_count(parser, span_take_until(&field, "x:+"), "format");
	line->samples = 1;
	if (span_take(&field, "x"))
		line->samples =
		    to_count(parser, span_take_until(&field, ":+"), "number of samples a frame");
	require(parser, line->samples > 0, "number of samples a frame");
	if (span_take(&field, ":"))
		line->skew = to_count(parser, span_take_until(&field, "+"), "skew");
	if (span_take(&field, "+"))
		line->offset_bytes = to_count(parser, field, "byte offset");
}

/* [gain[(baseline)][/unit] [resolution [zero [initial]]]].  Returns the unit. */
static struct span take_calibration(struct parser *parser, struct wfdb_line *line)
{
	struct span field = has_number(parser) ? take_field(parser) : span_of("0");

	line->gain = to_real(parser, span_take_until(&field, "(/"), "gain");
	if (line->gain == 0)
		line->gain = default_gain;
	take_real(parser, "resolution", 0);
	line->baseline = take_real(parser, "ADC zero", 0);
	line->initial =
	    (int32_t)fmod(take_real(parser, "initial value", line->baseline), INT32_MAX);
	if (span_take(&field, "("))
		line->baseline = to_real(parser, span_take_until(&field, ")"), "baseline");
	span_take(&field, ")");
	return span_take(&field, "/") ? field : span_of("mV");
}

/* file format calibration [checksum [block [description]]] */
static bool read_signal_line(struct parser *parser, struct wfdb_header *header)
{
	if (!next_line(parser, "a signal line"))
		return false;

	struct signal *const signal = &header->signals[header->count];
	struct wfdb_line *const line = &header->lines[header->count++];
	const struct span file = take_field(parser);

	require(parser, file.length < sizeof line->file, "file name");
	snprintf(line->file, sizeof line->file, "%.*s", (int)file.length, file.text);
	take_format(parser, line);

	const struct span unit = take_calibration(parser, line);

	line->checksum = (uint16_t)(int)fmod(take_real(parser, "checksum", 0), 65536);
	take_real(parser, "block size", 0);
	/* Format 0 marks a signal of which nothing was stored. */
	*signal = (struct signal){label_make(parser->rest, unit),
	                          line->format == 0 ? SIGNAL_NONE : SIGNAL_SAMPLES,
	                          .rate_hz = header->frame_hz * (double)line->samples};
	return !parser->failed;
}

/* name[/segments] signals [frequency[/counter] [frames [time [date]]]], and the signal lines */
static bool read_lines(struct parser *parser, struct wfdb_header *header)
{
	if (!next_line(parser, "the record line"))
		return false;
	if (span_has(take_field(parser), '/'))
		return error_set(parser->error, parser->source->line,
		                 "multi-segment WFDB records are not supported; give the header of "
		                 "one segment");

	const uint64_t count = to_count(parser, take_field(parser), "number of signals");
	struct span frequency = take_field(parser);

	header->frame_hz = frequency.length > 0 ? number_value(span_take_until(&frequency, "/"))
	                                        : default_frame_hz;
	require(parser, header->frame_hz > 0, "sampling frequency");
	if (parser->rest.length > 0)
		header->frames = to_count(parser, take_field(parser), "number of samples");
	if (parser->failed)
		return false;
	if (count == 0 || count > signal_most_count)
		return error_set(parser->error, parser->source->line,
		                 "the record must have from 1 to the limit of %d signals",
		                 signal_most_count);
	for (header->count = 0; header->count < count;)
		if (!read_signal_line(parser, header))
			return false;
	return true;
}

bool wfdb_header_read(struct wfdb_header *header, struct source *source, struct error *error)
{
	return read_lines(&(struct parser){.source = source, .error = error}, header);
}

const char *wfdb_header_find_file(const char *header_path, const struct wfdb_line *line,
                                  char path[wfdb_header_path_bytes])
{
	const char *const slash = strrchr(header_path, '/');
	const int folder =
	    slash == NULL || line->file[0] == '/' ? 0 : (int)(slash + 1 - header_path);

	snprintf(path, wfdb_header_path_bytes, "%.*s%s", folder, header_path, line->file);
	return path;
}
