#include "ekg/read/wfdb.h"

#include "ekg/read/wfdb_header.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <sys/param.h>
#include <unistd.h>

enum encoding {
	LOW_FIRST,  /* two's complement, with the low byte first */
	HIGH_FIRST, /* the same, with the high byte first */
	OFFSET,     /* counted up from the lowest value, with the low byte first */
	DIFFERENCE, /* two's complement, from the signal's sample before */
	PAIRS,      /* two's complement; two samples share the middle one of three bytes */
};

/* The lowest value of each marks a missing sample.  Differences have no such mark. */
static const struct storage {
	uint64_t code;
	unsigned bits;
	enum encoding encoding;
} storages[] = {
    {8, 8, DIFFERENCE},   {16, 16, LOW_FIRST}, {24, 24, LOW_FIRST}, {32, 32, LOW_FIRST},
    {61, 16, HIGH_FIRST}, {80, 8, OFFSET},     {160, 16, OFFSET},   {212, 12, PAIRS},
};

/* Finds the samples of one signal among the values of its file, and steps over the others. */
struct decoder {
	const struct wfdb_line *line;
	const struct storage *storage;
	uint64_t frame_values; /* of all signals in the file */
	uint64_t place;        /* of the next sample among the file's values */
	uint64_t frames, samples_in_frame, samples;
	int64_t last; /* the sample that the next difference is added to */
	uint16_t checksum;
};

struct wfdb {
	struct wfdb_header header;
	/* The signal file that is open, or NULL.  Previews of its signals share its buffer. */
	const char *file_name;
	struct source file;
	uint64_t taken_bytes;
	bool started; /* bytes that have been passed may be let go */
	struct decoder decoder;
};

static bool matches(struct source *source, const char *path)
{
	(void)source;
	return format_has_extension(path, ".hea");
}

static bool open_record(struct reading *reading)
{
	struct wfdb *const wfdb = reading->state;

	if (!wfdb_header_read(&wfdb->header, reading->source, reading->error))
		return false;
	reading->signals = (struct signals){wfdb->header.signals, wfdb->header.count, "signal"};
	return true;
}

static void close_file(struct reading *reading)
{
	struct wfdb *const wfdb = reading->state;

	if (wfdb->file_name != NULL)
		source_close(&wfdb->file);
	wfdb->file_name = NULL;
}

/* Opens the file of a line, which must be the first to name it. */
static bool open_file(struct reading *reading, const struct wfdb_line *line, struct error *error)
{
	struct wfdb *const wfdb = reading->state;
	char path[wfdb_header_path_bytes];
	struct error cause;

	if (wfdb->file_name == line->file)
		return true;
	close_file(reading);
	if (strcmp(line->file, "-") == 0)
		return error_set(error, 0, "a WFDB signal on stdin is not supported");
	if (!source_open(&wfdb->file, wfdb_header_find_file(reading->path, line, path), &cause))
		return error_set(error, 0, "its signal file %s: %s", path, cause.message);
	wfdb->file_name = line->file;
	lseek(wfdb->file.descriptor, (off_t)line->offset_bytes, SEEK_SET);
	return true;
}

static bool open_signal(struct reading *reading, size_t index, struct error *error)
{
	struct wfdb *const wfdb = reading->state;
	struct decoder *const decoder = &wfdb->decoder;
	const struct wfdb_line *const lines = wfdb->header.lines;
	const struct wfdb_line *const line = &lines[index], *first = line;

	*decoder = (struct decoder){.line = line, .last = line->initial};
	for (size_t i = 0; i < sizeof storages / sizeof storages[0]; i++)
		if (storages[i].code == line->format)
			decoder->storage = &storages[i];
	if (decoder->storage == NULL)
		return error_set(
		    error, 0, "WFDB format %" PRIu64 " is not supported; convert it to format 16",
		    line->format);
	for (size_t i = 0; i < wfdb->header.count; i++) {
		if (strcmp(lines[i].file, line->file) != 0)
			continue;
		if (lines[i].format != line->format)
			return error_set(error, 0, "the signals in %s differ in format",
			                 line->file);
		if (decoder->frame_values == 0)
			first = &lines[i];
		if (i == index)
			decoder->place = decoder->frame_values;
		decoder->frame_values += lines[i].samples;
	}
	return open_file(reading, first, error);
}

/* Gives so many bytes from an offset in the file, or NULL past its end or that of a preview. */
static const unsigned char *find_bytes(struct wfdb *wfdb, uint64_t offset, unsigned count)
{
	struct source *const file = &wfdb->file;

	if (!wfdb->started && offset + count > format_most_preview_bytes)
		return NULL;
	while (offset + count - wfdb->taken_bytes > (uint64_t)(file->end - file->next)) {
		if (wfdb->started) {
			const uint64_t passed =
			    MIN(offset - wfdb->taken_bytes, (uint64_t)(file->end - file->next));

			file->next += passed;
			wfdb->taken_bytes += passed;
		}

		const size_t unread = (size_t)(file->end - file->next);

		if (source_fill(file, unread + 1) == unread)
			return NULL;
	}
	return (const unsigned char *)file->next + (offset - wfdb->taken_bytes);
}

/* Gives the value at the decoder's place. */
static bool find_value(struct wfdb *wfdb, int64_t *value)
{
	const struct storage *const storage = wfdb->decoder.storage;
	const uint64_t place = wfdb->decoder.place;
	const enum encoding encoding = storage->encoding;
	const unsigned count = (storage->bits + 7) / 8;
	const int64_t sign = (int64_t)1 << (storage->bits - 1);
	const unsigned char *const bytes =
	    find_bytes(wfdb, encoding == PAIRS ? place + place / 2 : place * count, count);
	uint32_t bits = 0;

	if (bytes == NULL)
		return false;
	for (unsigned i = 0; i < count; i++)
		bits = bits << 8 | bytes[encoding == HIGH_FIRST ? i : count - 1 - i];
	if (encoding == PAIRS)
		bits = place % 2 == 1 ? (bits & 0xf0) << 4 | bits >> 8 : bits & 0xfff;
	*value = (encoding == OFFSET ? bits : bits ^ sign) - sign;
	return true;
}

static void advance(struct decoder *decoder)
{
	decoder->place++;
	decoder->samples++;
	if (++decoder->samples_in_frame == decoder->line->samples) {
		decoder->place += decoder->frame_values - decoder->samples_in_frame;
		decoder->samples_in_frame = 0;
		decoder->frames++;
	}
}

/* Takes up to so many of the signal's next samples, in its physical unit. */
static size_t decode(struct wfdb *wfdb, double *samples, size_t count)
{
	struct decoder *const decoder = &wfdb->decoder;
	const struct wfdb_line *const line = decoder->line;
	const bool differences = decoder->storage->encoding == DIFFERENCE;
	const int64_t missing = -((int64_t)1 << (decoder->storage->bits - 1));
	const uint64_t most_frames = wfdb->header.frames > 0 ? wfdb->header.frames : UINT64_MAX;
	size_t found = 0;

	for (int64_t value;
	     found < count && decoder->frames < most_frames && find_value(wfdb, &value);
	     advance(decoder)) {
		if (differences)
			value = decoder->last += value;
		decoder->checksum = (uint16_t)(decoder->checksum + value);
		if (decoder->samples >= line->skew)
			samples[found++] = value == missing && !differences
			                       ? NAN
			                       : ((double)value - line->baseline) / line->gain;
	}
	return found;
}

/* A signal that cannot be opened has no samples here.  The cause is told when one is started. */
static size_t preview(struct reading *reading, size_t index, double *samples, size_t count)
{
	struct error cause;

	return open_signal(reading, index, &cause) ? decode(reading->state, samples, count) : 0;
}

/* The signal that would have been chosen may be in such a file. */
static void warn_of_missing_files(struct reading *reading)
{
	const struct wfdb_header *const header = &((const struct wfdb *)reading->state)->header;
	char path[wfdb_header_path_bytes];
	size_t missing = 0;

	for (size_t i = 0; i < header->count; i++) {
		const struct wfdb_line *const line = &header->lines[i];

		if (line->format == 0 || (i > 0 && strcmp(line->file, line[-1].file) == 0) ||
		    access(wfdb_header_find_file(reading->path, line, path), R_OK) == 0)
			continue;
		if (missing++ == 0)
			warnings_add(&reading->warnings, 0,
			             "its signal file %s: %s; the signals in it are left out", path,
			             strerror(errno));
	}
	if (missing > 1)
		warnings_add(&reading->warnings, 0, "in all, %zu signal files are left out",
		             missing);
}

static bool start(struct reading *reading, size_t index)
{
	struct wfdb *const wfdb = reading->state;

	if (!open_signal(reading, index, reading->error))
		return false;
	wfdb->started = true;
	warn_of_missing_files(reading);
	return true;
}

static enum source_status read_block(struct reading *reading, struct block *block)
{
	struct wfdb *const wfdb = reading->state;
	const struct decoder *const decoder = &wfdb->decoder;
	const struct wfdb_line *const line = decoder->line;
	const uint64_t frames = wfdb->header.frames;

	block->count = decode(wfdb, block->samples, block_most_samples);
	if (block->count == block_most_samples)
		return SOURCE_OK;
	if (!source_check(&wfdb->file, reading->error))
		return SOURCE_FAILED;
	if (decoder->frames < frames)
		warnings_add(&reading->warnings, 0,
		             "%s is truncated: it has %" PRIu64 " of the stated %" PRIu64
		             " samples",
		             line->file, decoder->frames, frames);
	/* Writers that do not work out the checksum put 0. */
	else if (frames > 0 && line->checksum != 0 && decoder->checksum != line->checksum)
		warnings_add(&reading->warnings, 0,
		             "%s does not match its checksum, and may be damaged", line->file);
	return SOURCE_END;
}

const struct format wfdb_format = {.state_bytes = sizeof(struct wfdb),
                                   .matches = matches,
                                   .open = open_record,
                                   .preview = preview,
                                   .start = start,
                                   .read = read_block,
                                   .close = close_file};
