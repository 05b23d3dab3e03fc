#include "ekg/read/atc.h"

#include <sys/param.h>

/*
 * A signature and a version open the file.  Each chunk after them has a tag of four bytes, the
 * length of its data, the data, and a checksum.  Numbers have their low byte first.
 */
static const char signature[] = {'A', 'L', 'I', 'V', 'E', 0, 0, 0};
enum { opening_bytes = 12, tag_bytes = 4, chunk_head_bytes = 8, checksum_bytes = 4 };

/* The data of "fmt " begins with the coding, the rate in Hz, and the resolution in nV. */
enum { format_bytes = 5, signed_16_bits = 1, sample_bytes = 2 };

/* The leads follow one another, so the file is held whole.  This is 19 minutes of 12. */
enum { most_bytes = format_most_preview_bytes };

static const struct {
	const char *tag, *name;
} leads[] = {
    {"ecg ", "I"},   {"ecg2", "II"},  {"ecg3", "III"}, {"ecg4", "aVR"},
    {"ecg5", "aVL"}, {"ecg6", "aVF"}, {"ecg7", "V1"},  {"ecg8", "V2"},
    {"ecg9", "V3"},  {"ecga", "V4"},  {"ecgb", "V5"},  {"ecgc", "V6"},
};

enum { most_leads = sizeof leads / sizeof leads[0] };

/* The spans lie in the source, which is not read again. */
struct atc {
	struct span format;
	size_t count;
	struct signal signals[most_leads];
	struct span samples[most_leads];
	struct span unread; /* of the chosen lead */
};

static uint32_t load(const char *at, size_t count)
{
	uint32_t value = 0;

	while (count-- > 0)
		value = value << 8 | (unsigned char)at[count];
	return value;
}

static bool matches(struct source *source, const char *path)
{
	(void)path;
	return source_fill(source, sizeof signature) >= sizeof signature &&
	       memcmp(source->next, signature, sizeof signature) == 0;
}

static void keep_chunk(struct atc *atc, struct span tag, struct span data)
{
	if (span_is(tag, "fmt "))
		atc->format = data;
	for (size_t i = 0; i < most_leads && atc->count < most_leads; i++) {
		if (span_is(tag, leads[i].tag)) {
			atc->signals[atc->count] = (struct signal){
			    .label = label_make(span_of(leads[i].name), span_of("uV")),
			    .kind = SIGNAL_SAMPLES};
			atc->samples[atc->count++] = data;
		}
	}
}

static void find_chunks(struct reading *reading, struct span rest)
{
	while (rest.length >= chunk_head_bytes) {
		const struct span tag = {rest.text, tag_bytes};
		const size_t length = load(span_end(tag), chunk_head_bytes - tag_bytes);

		rest = span_after(rest, chunk_head_bytes);
		if (length > rest.length)
			warnings_add(&reading->warnings, 0, "it is truncated");

		const struct span data = {rest.text, MIN(length, rest.length)};

		keep_chunk(reading->state, tag, data);
		rest = span_after(rest, MIN(data.length + checksum_bytes, rest.length));
	}
}

static bool open_file(struct reading *reading)
{
	struct atc *const atc = reading->state;
	const size_t length = source_fill(reading->source, most_bytes + 1);

	if (!source_check(reading->source, reading->error))
		return false;
	if (length > most_bytes)
		return error_set(reading->error, 0,
		                 "the ATC file is larger than the limit of %d bytes", most_bytes);
	find_chunks(reading, span_after((struct span){reading->source->next, length},
	                                MIN(opening_bytes, length)));
	if (atc->format.length < format_bytes || atc->format.text[0] != signed_16_bits ||
	    load(atc->format.text + 1, 2) == 0)
		return error_set(reading->error, 0, "the ATC file has a bad format block, or none");
	if (atc->count == 0)
		return error_set(reading->error, 0, "the ATC file holds no ECG");
	for (size_t i = 0; i < atc->count; i++)
		atc->signals[i].rate_hz = load(atc->format.text + 1, 2);
	reading->signals = (struct signals){atc->signals, atc->count, "signal"};
	return true;
}

/* Takes up to so many samples off the bytes, in µV. */
static size_t decode(const struct atc *atc, struct span *bytes, double *samples, size_t count)
{
	const double microvolts = load(atc->format.text + 3, 2) / 1000.0;

	count = MIN(count, bytes->length / sample_bytes);
	for (size_t i = 0; i < count; i++, *bytes = span_after(*bytes, sample_bytes))
		samples[i] =
		    microvolts * ((int32_t)(load(bytes->text, sample_bytes) ^ 0x8000) - 0x8000);
	return count;
}

static size_t preview(struct reading *reading, size_t index, double *samples, size_t count)
{
	const struct atc *const atc = reading->state;
	struct span bytes = atc->samples[index];

	return decode(atc, &bytes, samples, count);
}

static bool start(struct reading *reading, size_t index)
{
	struct atc *const atc = reading->state;

	atc->unread = atc->samples[index];
	return true;
}

static enum source_status read_block(struct reading *reading, struct block *block)
{
	struct atc *const atc = reading->state;

	block->count = decode(atc, &atc->unread, block->samples, block_most_samples);
	return block->count == block_most_samples ? SOURCE_OK : SOURCE_END;
}

const struct format atc_format = {.state_bytes = sizeof(struct atc),
                                  .matches = matches,
                                  .open = open_file,
                                  .preview = preview,
                                  .start = start,
                                  .read = read_block};
