#include "ekg/read/edf.h"

#include "ekg/read/number.h"

#include <inttypes.h>
#include <math.h>

/* The header has one such section for the file, and one for each signal. */
enum { section_bytes = 256 };

/* So much of the data is held at once.  The specification advises records of 61,440 bytes. */
enum { most_record_bytes = 8 << 20 };

struct place {
	size_t offset, width;
};

/* The fields of the file's section. */
static const struct place date_field = {168, 8}, header_bytes_field = {184, 8},
                          kind_field = {192, 44}, records_field = {236, 8},
                          duration_field = {244, 8}, signals_field = {252, 4};

/* The fields of a signal.  Each stands for all signals in turn, before the next field does. */
static const struct place label_field = {0, 16}, unit_field = {96, 8},
                          physical_low_field = {104, 8}, physical_high_field = {112, 8},
                          digital_low_field = {120, 8}, digital_high_field = {128, 8},
                          samples_field = {216, 8};

/* BDF differs from EDF in this first field, and in having three bytes to a sample for two. */
static const char edf_version[] = "0       ", bdf_version[] = "\377BIOSEMI";

/* Where a signal lies in each record. */
struct slice {
	size_t offset_bytes, samples;
};

/* The header stays unread in the source until a signal is started. */
struct edf {
	struct source *source;
	struct error *error;
	const char *format; /* "EDF" or "BDF" */
	size_t sample_bytes, header_bytes, record_bytes;
	double records; /* 0 or -1 where the writer did not know */
	double record_seconds;
	bool discontinuous;
	struct slice annotations;
	size_t count;
	struct signal signals[signal_most_count];
	struct slice slices[signal_most_count];

	size_t chosen;
	double scale, offset; /* from its digital values to its physical ones */
	uint64_t records_read;
	bool in_record;      /* the next record is whole, and any gap before it is given */
	size_t samples_read; /* of that record */
	double due_seconds;  /* the onset of a record that would follow on, or NaN */
};

static struct span file_text(const struct edf *edf, struct place field)
{
	const char *const text = edf->source->next + field.offset;

	/* Some writers pad with NULs. */
	return span_trim((struct span){text, strnlen(text, field.width)});
}

static struct span signal_text(const struct edf *edf, struct place field, size_t signal)
{
	field.offset = section_bytes + field.offset * edf->count + field.width * signal;
	return file_text(edf, field);
}

static bool is_count(double value, double least)
{
	return value >= least && value == floor(value);
}

static bool refuse_field(const struct edf *edf, const char *field)
{
	return error_set(edf->error, 0, "the %s header has a bad %s", edf->format, field);
}

static bool has_version(struct source *source, const char *version)
{
	return source_fill(source, strlen(version)) >= strlen(version) &&
	       memcmp(source->next, version, strlen(version)) == 0;
}

static bool matches(struct source *source, const char *path)
{
	if (format_has_extension(path, ".edf") || format_has_extension(path, ".bdf"))
		return true;
	if (!has_version(source, edf_version) || source_fill(source, section_bytes) < section_bytes)
		return has_version(source, bdf_version);

	/* Padded columns of text may begin alike, but they have lines, and no dd.mm.yy here. */
	const char *const date = source->next + date_field.offset;

	return memchr(source->next, '\n', section_bytes) == NULL && date[2] == date[5] &&
	       span_is_one_of(date[2], ".:/-");
}

static bool fill_header(const struct edf *edf, size_t bytes)
{
	return source_fill(edf->source, bytes) >= bytes ||
	       (source_check(edf->source, edf->error) &&
	        error_set(edf->error, 0, "the %s header is truncated", edf->format));
}

static bool read_file_section(struct edf *edf)
{
	const bool bdf = has_version(edf->source, bdf_version);

	edf->format = bdf ? "BDF" : "EDF";
	edf->sample_bytes = bdf ? 3 : 2;
	if (!fill_header(edf, section_bytes))
		return false;

	const double count = number_value(file_text(edf, signals_field));
	const struct span kind = file_text(edf, kind_field);

	edf->records = number_value(file_text(edf, records_field));
	edf->record_seconds = number_value(file_text(edf, duration_field));
	edf->discontinuous = span_starts_with(kind, "EDF+D") || span_starts_with(kind, "BDF+D");
	if (!bdf && edf->source->next[0] != edf_version[0])
		return refuse_field(edf, "version, so this is not EDF");
	if (!is_count(count, 1))
		return refuse_field(edf, "number of signals");
	if (count > signal_most_count)
		return error_set(edf->error, 0, "there are more signals than the limit of %d",
		                 signal_most_count);
	edf->count = (size_t)count;
	edf->header_bytes = section_bytes * (edf->count + 1);
	if (number_value(file_text(edf, header_bytes_field)) != (double)edf->header_bytes)
		return refuse_field(edf, "size for its number of signals");
	if (!is_count(edf->records, -1))
		return refuse_field(edf, "number of data records");
	return fill_header(edf, edf->header_bytes);
}

static bool read_signal_sections(struct edf *edf)
{
	for (size_t i = 0; i < edf->count; i++) {
		const struct span name = signal_text(edf, label_field, i);
		const bool annotations = span_is_listed(name, "EDF Annotations|BDF Annotations");
		const double samples = number_value(signal_text(edf, samples_field, i));

		if (!is_count(samples, 0))
			return refuse_field(edf, "number of samples in a data record");
		if (samples * (double)edf->sample_bytes >
		    (double)(most_record_bytes - edf->record_bytes))
			return error_set(edf->error, 0,
			                 "a data record is larger than the limit of %d bytes",
			                 most_record_bytes);
		edf->signals[i] =
		    (struct signal){label_make(name, signal_text(edf, unit_field, i)),
		                    annotations || samples == 0 ? SIGNAL_NONE : SIGNAL_SAMPLES,
		                    .rate_hz = samples / edf->record_seconds};
		if (edf->signals[i].kind == SIGNAL_SAMPLES && !(edf->record_seconds > 0))
			return refuse_field(edf, "duration of a data record");
		edf->slices[i] = (struct slice){edf->record_bytes, (size_t)samples};
		edf->record_bytes += edf->slices[i].samples * edf->sample_bytes;
		if (annotations && edf->annotations.samples == 0)
			edf->annotations = edf->slices[i];
	}
	return !edf->discontinuous || edf->annotations.samples > 0 ||
	       error_set(edf->error, 0, "%s+D needs an annotations signal to time its records",
	                 edf->format);
}

static bool open_file(struct reading *reading)
{
	struct edf *const edf = reading->state;

	edf->source = reading->source;
	edf->error = reading->error;
	if (!read_file_section(edf) || !read_signal_sections(edf))
		return false;
	reading->signals = (struct signals){edf->signals, edf->count, "signal"};
	return true;
}

/* Samples are in two's complement, with the low byte first. */
static double sample_at(const struct edf *edf, const char *record, struct slice slice, size_t i)
{
	const unsigned char *const bytes =
	    (const unsigned char *)record + slice.offset_bytes + i * edf->sample_bytes;

	if (edf->sample_bytes == 2)
		return ((bytes[0] | bytes[1] << 8) ^ 0x8000) - 0x8000;
	return ((bytes[0] | bytes[1] << 8 | bytes[2] << 16) ^ 0x800000) - 0x800000;
}

static size_t preview(struct reading *reading, size_t index, double *samples, size_t count)
{
	const struct edf *const edf = reading->state;
	const struct slice slice = edf->slices[index];
	size_t found = 0;

	for (size_t end = edf->header_bytes + edf->record_bytes;
	     found < count && end <= format_most_preview_bytes &&
	     source_fill(edf->source, end) >= end;
	     end += edf->record_bytes)
		for (size_t i = 0; i < slice.samples && found < count; i++)
			samples[found++] =
			    sample_at(edf, edf->source->next + end - edf->record_bytes, slice, i);
	return found;
}

static bool start(struct reading *reading, size_t index)
{
	struct edf *const edf = reading->state;
	const double low = number_value(signal_text(edf, physical_low_field, index));
	const double high = number_value(signal_text(edf, physical_high_field, index));
	const double digital_low = number_value(signal_text(edf, digital_low_field, index));
	const double digital_high = number_value(signal_text(edf, digital_high_field, index));

	edf->chosen = index;
	edf->scale = (high - low) / (digital_high - digital_low);
	edf->offset = low - edf->scale * digital_low;
	edf->due_seconds = NAN;
	if (!(digital_high > digital_low))
		return refuse_field(edf, "digital range");
	if (!isnormal(edf->scale) || !isfinite(edf->offset))
		return refuse_field(edf, "physical range");
	edf->source->next += edf->header_bytes;
	return true;
}

/*
 * Leaves a gap up to the onset of the next record.  An onset opens the annotations, and the byte
 * 20 ends it, or 21 if a duration follows.
 */
static bool skip_to_record(struct edf *edf, struct block *block)
{
	struct span annotations = {edf->source->next + edf->annotations.offset_bytes,
	                           edf->annotations.samples * edf->sample_bytes};
	const double onset = number_value(span_take_until(&annotations, "\24\25"));
	const double period = 1 / edf->signals[edf->chosen].rate_hz;

	if (isnan(onset))
		return error_set(edf->error, 0, "a data record of this %s+D file has no start time",
		                 edf->format);
	if (isnan(edf->due_seconds))
		edf->due_seconds = onset;

	const double missing = round((onset - edf->due_seconds) / period);

	if (missing < -1)
		return error_set(edf->error, 0, "the data record at %g s overlaps the one before",
		                 onset);
	edf->due_seconds += fmax(missing, 0) * period + edf->record_seconds;
	if (missing > 0)
		block_skip(block, missing, 0);
	return true;
}

static enum source_status finish(struct reading *reading)
{
	const struct edf *const edf = reading->state;

	if ((double)edf->records_read < edf->records)
		warnings_add(&reading->warnings, 0,
		             "it is truncated: it has %" PRIu64 " of the stated %.0f data records",
		             edf->records_read, edf->records);
	else if (source_fill(edf->source, 1) > 0)
		warnings_add(&reading->warnings, 0,
		             "the bytes after data record %" PRIu64 " are ignored",
		             edf->records_read);
	return source_check(edf->source, edf->error) ? SOURCE_END : SOURCE_FAILED;
}

/* A block holds no more than one record, since the next may be long in coming. */
static enum source_status read_block(struct reading *reading, struct block *block)
{
	struct edf *const edf = reading->state;
	struct source *const source = edf->source;
	const struct slice slice = edf->slices[edf->chosen];

	if (!edf->in_record) {
		if ((edf->records > 0 && (double)edf->records_read >= edf->records) ||
		    source_fill(source, edf->record_bytes) < edf->record_bytes)
			return finish(reading);
		if (edf->discontinuous && !skip_to_record(edf, block))
			return SOURCE_FAILED;
		edf->samples_read = 0;
	}
	while (edf->samples_read < slice.samples && block_has_room(block))
		block_add(block, edf->offset + edf->scale * sample_at(edf, source->next, slice,
		                                                      edf->samples_read++));
	edf->in_record = edf->samples_read < slice.samples;
	if (!edf->in_record) {
		source->next += edf->record_bytes;
		edf->records_read++;
	}
	return SOURCE_OK;
}

const struct format edf_format = {.state_bytes = sizeof(struct edf),
                                  .matches = matches,
                                  .open = open_file,
                                  .preview = preview,
                                  .start = start,
                                  .read = read_block};
