/* Reads the rows of a text by its layout, and feeds their samples. */
#include "ekg/read/text/steps.h"

#include "portable.h"

#include <math.h>
#include <stdlib.h>

/* A longer run of junk is no footer, and must not hold back the beats of a live pipe. */
static const uint64_t most_footer_lines = 25;

enum { slot_bits = 14 };

struct reader {
	struct feed *feed;
	const struct layout *layout;
	struct timeline *timeline; /* NULL where no column keeps the time */
	double last_stamp;
	uint64_t pending_gaps; /* junk and empty rows, which take no time if no sample follows */
	uint64_t pending_junk; /* how many of those are junk */
	struct slot {
		uint64_t key;
		double sample;
	} slots[1 << slot_bits]; /* the lines of one number that have been seen */
};

static void warn_of_junk(const struct reader *reader, uint64_t line, struct span junk)
{
	junk = span_trim(junk);

	const int shown = cell_shown_length(junk);
	const bool one_number = cell_matches(junk, "*,[0-9]*") && !isnan(number_value(junk));

	feed_warn(reader->feed, line, "'%.*s%s' is not a sample, and is left as a gap%s", shown,
	          junk.text, junk.length > (size_t)shown ? "..." : "",
	          one_number ? "; is --decimal-comma needed?" : "");
}

static bool add_row(struct reader *reader, double stamp, double sample, uint64_t line)
{
	if (reader->timeline != NULL)
		return timeline_add(reader->timeline, stamp, sample, line);
	for (; reader->pending_gaps > 0; reader->pending_gaps--)
		feed_sample(reader->feed, NAN);
	reader->pending_junk = 0;
	feed_sample(reader->feed, sample);
	return true;
}

/* Too few cells or a number too many mean a cut or merged line, whose columns may have shifted. */
static bool has_row_shape(const struct layout *layout, struct cells cells)
{
	return cells.count >= layout->least_cells &&
	       cell_kind(cell_at(cells, layout->most_cells)) != CELL_NUMBER &&
	       (layout->tag.length == 0 ||
	        span_equals(cell_at(cells, layout->column - 1), layout->tag));
}

static bool read_row(struct reader *reader, struct span text, struct cells cells, uint64_t line)
{
	const struct layout *const layout = reader->layout;
	const bool timed = reader->timeline != NULL;
	const bool empty = cell_all_empty(cells);
	double stamp = NAN;
	double sample = NAN;

	/* A line of tabs is a row of empty cells, though it looks blank. */
	if (cell_line_is_idle(text) &&
	    !(empty && cells.count > 1 && layout->separator == '\t' && layout->most_cells > 1)) {
		rate_check(reader->feed, text, line);
		return true;
	}

	const bool row = !empty && has_row_shape(layout, cells) &&
	                 (!timed || cell_value(cell_at(cells, layout->stamps.column),
	                                       layout->stamps.format, reader->last_stamp, &stamp));
	const bool good =
	    row && cell_value(cell_at(cells, layout->column), layout->format, NAN, &sample);

	if (!good && !empty)
		warn_of_junk(reader, line, text);
	if (!isnan(stamp))
		reader->last_stamp = stamp;
	/* Stamps tell by themselves whether a line without one stands for a sample. */
	if (good || (timed ? !isnan(stamp) : !empty && ++reader->pending_junk > most_footer_lines))
		return add_row(reader, stamp, sample, line);
	reader->pending_gaps += !timed;
	return true;
}

/*
 * The quick way through the commonest rows, which have no quotes, blanks or junk.  Returns the next
 * line, or NULL for a line that is anything else or is not yet wholly buffered.
 */
static const char *read_plain_row(const char *at, const struct layout *layout, double *stamp,
                                  double *sample)
{
	const bool timed = layout->stamps.period > 0;
	size_t count = 0;

	if ((!span_is_digit(*at) && *at != '-') || layout->stamps.format.clock ||
	    layout->tag.length > 0)
		return NULL;
	for (bool more = true; more && count < layout->most_cells; count++) {
		const char *const start = at;

		/* The bytes up to # are the source's padding, ends of lines, blanks and quotes. */
		while ((unsigned char)*at > '#' && *at != layout->separator)
			at++;

		const struct span cell = span_between(start, at);

		if (cell.length == 0 ||
		    (count == layout->column &&
		     isnan(*sample = number_parse(cell, layout->format.mark))) ||
		    (timed && count == layout->stamps.column &&
		     isnan(*stamp = number_parse(cell, layout->stamps.format.mark))))
			return NULL;
		more = *at == layout->separator;
		at += more;
	}
	at += *at == '\r';
	return *at == '\n' && count >= layout->least_cells && count > layout->column ? at + 1
	                                                                             : NULL;
}

static inline uint64_t load_word(const char *at)
{
	uint64_t word;

	memcpy(&word, at, sizeof word);
	return portable_little_endian(word);
}

/* A bit for each LF in the next 64 bytes.  The source's padding makes it safe to look so far. */
static inline uint64_t find_line_ends(const char *at)
{
	const uint64_t each_byte = 0x0101010101010101, low_bits = 0x7f * each_byte;
	const uint64_t gather = 0x0002040810204081; /* moves each byte's top bit to the last byte */
	uint64_t ends = 0;

#pragma GCC unroll 8
	for (unsigned i = 0; i < 64; i += 8) {
		const uint64_t word = load_word(at + i) ^ ('\n' * each_byte);
		const uint64_t zeros = ~(((word & low_bits) + low_bits) | word | low_bits);

		ends |= (zeros * gather >> 56) << i;
	}
	return ends;
}

/*
 * Feeds lines of one number, from memory if it has seen them: a recorder has only so many values,
 * and a loop over digits would mispredict a branch on most lines.  The key is the line, of up to
 * eight bytes with its LF, inverted so that it is never 0.
 */
static void recall_lines(struct reader *reader, struct source *source)
{
	const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* its fraction, for Fibonacci hashing */
	struct feed *const feed = reader->feed;

	for (uint64_t ends; (ends = find_line_ends(source->next)) != 0;) {
		const char *const base = source->next + 1, *at = source->next;
		double *sample;

		/* So many lines may follow in those 64 bytes. */
		if (feed->count + 32 >= recording_block_samples)
			feed_flush(feed);
		for (sample = feed->block + feed->count; ends != 0; ends &= ends - 1, sample++) {
			const char *const end = base + __builtin_ctzll(ends);
			const uint64_t key = ~(load_word(at) << (8 * (at - end) & 63));
			struct slot *const slot =
			    &reader->slots[key * golden_ratio >> (64 - slot_bits)];

			if (__builtin_expect(slot->key == key && end - at <= 8, 1))
				*sample = slot->sample;
			else if (read_plain_row(at, reader->layout, sample, sample) == NULL)
				break;
			else if (end - at <= 8)
				*slot = (struct slot){key, *sample};
			at = end;
		}
		source->next = at;
		source->line += (size_t)(sample - feed->block) - feed->count;
		feed->count = (size_t)(sample - feed->block);
		if (ends != 0)
			break;
	}
}

/* Takes the quick way through as many rows as allow it. */
static bool read_plain_rows(struct reader *reader, struct source *source)
{
	const struct layout *const layout = reader->layout;
	double stamp = NAN, sample;

	if (layout->most_cells == 1 && reader->pending_gaps == 0)
		recall_lines(reader, source);
	for (const char *next; layout->most_cells > 1 &&
	                       (next = read_plain_row(source->next, layout, &stamp, &sample));
	     source->next = next)
		if (!add_row(reader, stamp, sample, ++source->line))
			return false;
	return true;
}

static bool read_all(struct reader *reader, struct table *table, size_t first)
{
	const char separator = reader->layout->separator;
	enum source_status status = table->status;
	struct span text, room[cell_room];

	for (const struct table_line *line = table->lines + first;
	     line < table->lines + table->count; line++)
		if (!read_row(reader, line->text,
		              separator == table->dialect.separator
		                  ? line->cells
		                  : cell_split(line->text, separator, room),
		              line->number))
			return false;
	while (status == SOURCE_OK && !reader->feed->satisfied) {
		if (!table->one_line && !read_plain_rows(reader, table->source))
			return false;
		status = lines_next(table, &text);
		if (status == SOURCE_OK &&
		    !read_row(reader, text, cell_split(text, separator, room), table->source->line))
			return false;
	}
	return status != SOURCE_FAILED &&
	       (reader->timeline == NULL || timeline_finish(reader->timeline));
}

bool rows_read(struct survey *survey)
{
	struct reader reader = {.feed = survey->feed, .layout = &survey->layout, .last_stamp = NAN};

	if (survey->layout.stamps.period > 0 &&
	    (reader.timeline = timeline_new(&survey->layout.stamps, survey->feed)) == NULL)
		return error_no_memory(survey->feed->error);

	const bool read = read_all(&reader, &survey->table, survey->header);

	free(reader.timeline);
	return read;
}
