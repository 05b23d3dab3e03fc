#include "ekg/read/wfdb.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

struct decoder {
	struct source *file;
	int format;
	bool second; /* in format 212, the next sample is the second of a pair */
};

static int sign_extend(unsigned value, unsigned bits)
{
	const unsigned sign = 1U << (bits - 1);

	return (int)(value ^ sign) - (int)sign;
}

static bool next_sample(struct decoder *decoder, int *sample)
{
	struct source *const file = decoder->file;

	if (file->end - file->next < 2 && source_fill(file, 2) < 2)
		return false;

	const unsigned first = (unsigned char)file->next[0];
	const unsigned second = (unsigned char)file->next[1];

	if (decoder->format == 16)
		*sample = sign_extend(first | second << 8, 16);
	else if (decoder->second)
		*sample = sign_extend((first & 0xf0) << 4 | second, 12);
	else
		*sample = sign_extend(first | (second & 0x0f) << 8, 12);
	/* The two samples of a pair share their middle byte. */
	decoder->second = decoder->format == 212 && !decoder->second;
	file->next += decoder->second ? 1 : 2;
	return true;
}

static void skip_bytes(struct source *file, uint64_t count)
{
	for (size_t available; count > 0 && (available = source_fill(file, 1)) > 0;) {
		const size_t step = available < count ? available : (size_t)count;

		file->next += step;
		count -= step;
	}
}

static bool read_frame(struct decoder *decoder, const struct wfdb_signal *signal, bool wanted,
                       uint16_t *checksum, struct feed *feed)
{
	/* The lowest value of a format marks a sample as invalid. */
	const int invalid = signal->format == 16 ? -32768 : -2048;

	for (uint64_t i = 0; i < signal->frame_samples; i++) {
		int sample;

		if (!next_sample(decoder, &sample))
			return false;
		if (i < signal->first_sample || i - signal->first_sample >= signal->samples)
			continue;
		*checksum = (uint16_t)(*checksum + sample);
		if (wanted)
			feed_sample(feed, sample == invalid
			                      ? NAN
			                      : (sample - signal->baseline) / signal->gain);
	}
	return true;
}

bool wfdb_read_samples(struct source *file, const struct wfdb_signal *signal, struct feed *feed)
{
	struct decoder decoder = {file, signal->format, false};
	uint16_t checksum = 0;
	uint64_t frames = 0;

	if (!feed_begin(feed, signal->frame_hz * (double)signal->samples, "from the header"))
		return false;
	skip_bytes(file, signal->offset_bytes);
	while ((signal->frames == 0 || frames < signal->frames) &&
	       read_frame(&decoder, signal, frames >= signal->skew_frames, &checksum, feed))
		frames++;
	if (!source_check(file, feed->error))
		return false;
	if (frames < signal->frames)
		feed_warn(feed, 0,
		          "%s is truncated: it has %" PRIu64 " of the stated %" PRIu64 " samples",
		          signal->file, frames, signal->frames);
	/* Writers that do not work out the checksum put 0. */
	else if (signal->frames > 0 && signal->checksum != 0 && checksum != signal->checksum)
		feed_warn(feed, 0, "%s does not match its checksum, and may be damaged",
		          signal->file);
	return true;
}

bool wfdb_read(struct source *header, const char *path, struct feed *feed)
{
	const char *const slash = strrchr(path, '/');
	char beside[PATH_MAX + wfdb_name_bytes];
	struct wfdb_signal signal;
	struct source file;
	struct error cause;

	if (!wfdb_read_header(header, feed, &signal))
		return false;
	if (strcmp(signal.file, "-") == 0)
		return error_set(feed->error, 0, "a WFDB signal on stdin is not supported");
	snprintf(beside, sizeof beside, "%.*s%s",
	         slash == NULL || signal.file[0] == '/' ? 0 : (int)(slash + 1 - path), path,
	         signal.file);
	if (!source_open(&file, beside, &cause))
		return error_set(feed->error, 0, "its signal file %s: %s", beside, cause.message);

	const bool read = wfdb_read_samples(&file, &signal, feed);

	source_close(&file);
	return read;
}
