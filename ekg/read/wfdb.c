/* The samples of a WFDB record, after signal(5) of PhysioNet's WFDB Applications Guide. */
#include "ekg/read/recording.h"
#include "ekg/read/wfdb_header.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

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
	struct wfdb_header header = {.path = path};
	struct signals signals = {header.signals, .noun = "signal", preview, &header};
	struct decoder decoder;

	if (!wfdb_read_header(source, &header, feed->error))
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
	struct wfdb_header header = {.path = path};
	struct source source;
	struct error cause;
	struct stat status;
	char file[path_bytes];

	/* A header that is no regular file can be read only once. */
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
	    !source_open(&source, path, &cause))
		return false;
	wfdb_read_header(&source, &header, &cause);
	source_close(&source);
	for (size_t i = 0; i < header.count; i++)
		if (test(argument, find_file(&header, i, file)))
			return true;
	return false;
}
