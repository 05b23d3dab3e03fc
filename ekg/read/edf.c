#include "ekg/read/edf.h"

#include "ekg/read/choice.h"
#include "ekg/read/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The header has one such block for the file, and one for each signal. */
enum { block_bytes = 256, most_signals = 1024 };

/* A record is held whole.  The specification advises at most 61,440 bytes. */
enum { most_record_bytes = 8 << 20 };

struct place {
	size_t offset, width;
};

/* The fields of the file's block. */
static const struct place date_field = {168, 8}, header_bytes_field = {184, 8},
                          kind_field = {192, 5}, records_field = {236, 8},
                          duration_field = {244, 8}, signals_field = {252, 4};

/* The fields of a signal.  Each stands for all signals in turn, before the next field does. */
static const struct place label_field = {0, 16}, unit_field = {96, 8},
                          physical_low_field = {104, 8}, physical_high_field = {112, 8},
                          digital_low_field = {120, 8}, digital_high_field = {128, 8},
                          samples_field = {216, 8};

static const char version[] = "0       ";

/* Where a signal lies in each record, in bytes. */
struct slice {
	size_t offset, length;
};

struct edf {
	const char *header; /* valid until the records are read */
	size_t signals;
	double records; /* 0 or -1 where the writer did not know */
	double record_seconds;
	bool discontinuous;
	size_t record_bytes;
	struct slice samples, annotations;
	double scale, offset;
};

static struct span file_text(const char *header, struct place field)
{
	return span_trim((struct span){header + field.offset, field.width});
}

static struct span signal_text(const struct edf *edf, struct place field, size_t signal)
{
	field.offset = block_bytes + field.offset * edf->signals + field.width * signal;
	return file_text(edf->header, field);
}

/* NaN where it is no number.  Some writers pad with NULs, or put a decimal comma. */
static double to_number(struct span text)
{
	double value;

	text = span_trim((struct span){text.text, strnlen(text.text, text.length)});
	return number_parse(text, memchr(text.text, ',', text.length) ? ',' : '.', &value) ? value
	                                                                                   : NAN;
}

static bool is_count(double value, double least)
{
	return value >= least && value == floor(value);
}

static bool refuse_field(struct error *error, const char *field)
{
	error_set(error, 0, "the EDF header has a bad %s", field);
	return false;
}

bool edf_comes_next(struct source *source)
{
	if (source_fill(source, strlen(version)) < strlen(version) ||
	    memcmp(source->next, version, strlen(version)) != 0 ||
	    source_fill(source, block_bytes) < block_bytes)
		return false;

	/* Padded columns of text may begin alike, but they have lines, and no dd.mm.yy here. */
	const char *const date = source->next + date_field.offset;

	return memchr(source->next, '\n', block_bytes) == NULL && date[2] == date[5] &&
	       date[2] != '\0' && strchr(".:/-", date[2]) != NULL;
}

static bool fill_header(struct source *source, size_t bytes, struct edf *edf, struct error *error)
{
	const bool whole = source_fill(source, bytes) >= bytes;

	edf->header = source->next;
	if (!whole && source_check(source, error))
		error_set(error, 0, "the EDF header is truncated");
	return whole;
}

static bool read_header(struct source *source, struct edf *edf, struct error *error)
{
	if (!fill_header(source, block_bytes, edf, error))
		return false;

	const double signals = to_number(file_text(edf->header, signals_field));

	edf->records = to_number(file_text(edf->header, records_field));
	edf->record_seconds = to_number(file_text(edf->header, duration_field));
	edf->discontinuous =
	    memcmp(edf->header + kind_field.offset, "EDF+D", kind_field.width) == 0;
	if (edf->header[0] != version[0])
		return refuse_field(error, "version, so this is not EDF");
	if (!is_count(signals, 1))
		return refuse_field(error, "number of signals");
	if (signals > most_signals) {
		error_set(error, 0, "there are more signals than the limit of %d", most_signals);
		return false;
	}
	if (to_number(file_text(edf->header, header_bytes_field)) != block_bytes * (signals + 1))
		return refuse_field(error, "size for its number of signals");
	if (!is_count(edf->records, -1))
		return refuse_field(error, "number of data records");
	edf->signals = (size_t)signals;
	return fill_header(source, block_bytes * (edf->signals + 1), edf, error);
}

static bool is_annotations(const struct edf *edf, size_t signal)
{
	const struct span label = signal_text(edf, label_field, signal);

	return span_is(label, "EDF Annotations");
}

static bool choose_signal(const struct edf *edf, struct feed *feed, size_t *chosen)
{
	struct choice *const items = calloc(edf->signals, sizeof *items);
	const struct choices choices = {items, edf->signals, "signal"};

	if (items == NULL)
		return error_no_memory(feed->error);
	for (size_t i = 0; i < edf->signals; i++) {
		items[i].label =
		    label_make(signal_text(edf, label_field, i), signal_text(edf, unit_field, i));
		items[i].fitness = is_annotations(edf, i) ? CHOICE_NO_SAMPLES : CHOICE_LIVELY;
	}

	const bool made = choice_make(choices, feed->request->column, chosen, feed->error);

	if (made)
		choice_describe(choices, *chosen, feed->recording);
	free(items);
	return made;
}

static bool locate(struct edf *edf, size_t chosen, struct error *error)
{
	for (size_t i = 0; i < edf->signals; i++) {
		const double samples = to_number(signal_text(edf, samples_field, i));

		if (!is_count(samples, i == chosen))
			return refuse_field(error, "number of samples in a data record");
		if (2 * samples > (double)(most_record_bytes - edf->record_bytes))
			return error_set(error, 0,
			                 "a data record is larger than the limit of %d bytes",
			                 most_record_bytes);

		const struct slice slice = {edf->record_bytes, 2 * (size_t)samples};

		if (i == chosen)
			edf->samples = slice;
		if (is_annotations(edf, i) && edf->annotations.length == 0)
			edf->annotations = slice;
		edf->record_bytes += slice.length;
	}
	if (edf->discontinuous && edf->annotations.length == 0)
		return error_set(error, 0, "EDF+D needs an annotations signal to time its records");
	return edf->record_seconds > 0 || refuse_field(error, "duration of a data record");
}

static bool calibrate(struct edf *edf, size_t chosen, struct error *error)
{
	const double physical_low = to_number(signal_text(edf, physical_low_field, chosen));
	const double physical_high = to_number(signal_text(edf, physical_high_field, chosen));
	const double digital_low = to_number(signal_text(edf, digital_low_field, chosen));
	const double digital_high = to_number(signal_text(edf, digital_high_field, chosen));

	if (!(digital_high > digital_low))
		return refuse_field(error, "digital range");
	edf->scale = (physical_high - physical_low) / (digital_high - digital_low);
	edf->offset = physical_low - edf->scale * digital_low;
	return (isnormal(edf->scale) && isfinite(edf->offset)) ||
	       refuse_field(error, "physical range");
}

/* The first annotation of a record is its onset in seconds, ended by the byte 20. */
static double record_onset(const struct edf *edf, const char *record)
{
	const char *const start = record + edf->annotations.offset;
	const char *const end = memchr(start, 20, edf->annotations.length);

	return end == NULL ? NAN : to_number((struct span){start, (size_t)(end - start)});
}

/* Leaves a gap up to the record's onset.  `due` is the onset that would follow on, or NaN. */
static bool skip_to_record(const struct edf *edf, const char *record, double *due,
                           struct feed *feed)
{
	const double onset = record_onset(edf, record);
	const double period = 2 * edf->record_seconds / (double)edf->samples.length;

	if (isnan(onset))
		return error_set(feed->error, 0,
		                 "a data record of this EDF+D file has no start time");
	if (isnan(*due))
		*due = onset;

	const double missing = round((onset - *due) / period);

	if (missing < -1)
		return error_set(feed->error, 0, "the data record at %g s overlaps the one before",
		                 onset);
	*due += fmax(missing, 0) * period + edf->record_seconds;
	return missing < 1 || feed_skip(feed, missing, 0);
}

static void feed_record(const struct edf *edf, const char *record, struct feed *feed)
{
	const unsigned char *const bytes = (const unsigned char *)record + edf->samples.offset;

	for (size_t i = 0; i < edf->samples.length; i += 2) {
		const int digital = ((bytes[i] | bytes[i + 1] << 8) ^ 0x8000) - 0x8000;

		feed_sample(feed, digital * edf->scale + edf->offset);
	}
	feed_flush(feed);
}

static bool read_records(struct source *source, const struct edf *edf, struct feed *feed)
{
	double due = NAN;
	uint64_t count = 0;

	for (; (edf->records <= 0 || (double)count < edf->records) &&
	       source_fill(source, edf->record_bytes) >= edf->record_bytes;
	     count++) {
		if (edf->discontinuous && !skip_to_record(edf, source->next, &due, feed))
			return false;
		feed_record(edf, source->next, feed);
		source->next += edf->record_bytes;
	}
	if ((double)count < edf->records)
		feed_warn(feed, 0,
		          "it is truncated: it has %" PRIu64 " of the stated %.0f data records",
		          count, edf->records);
	else if (source_fill(source, 1) > 0)
		feed_warn(feed, 0, "the bytes after data record %" PRIu64 " are ignored", count);
	return source_check(source, feed->error);
}

bool edf_read(struct source *source, struct feed *feed)
{
	struct edf edf = {0};
	size_t chosen = 0;

	if (!read_header(source, &edf, feed->error) || !choose_signal(&edf, feed, &chosen) ||
	    !locate(&edf, chosen, feed->error) || !calibrate(&edf, chosen, feed->error) ||
	    !feed_begin(feed, (double)edf.samples.length / 2 / edf.record_seconds,
	                "from the header"))
		return false;
	source->next += block_bytes * (edf.signals + 1);
	return read_records(source, &edf, feed);
}
