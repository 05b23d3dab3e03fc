/* Reads the rows of a text by its layout, and feeds their samples. */
#include "ekg/read/text/steps.h"

#include "ekg/read/text/number.h"
#include "ekg/read/text/plain.h"

#include <math.h>
#include <stdlib.h>

/* A longer run of junk is no footer, and must not hold back the beats of a live pipe. */
static const uint64_t most_footer_lines = 25;

struct reader {
	struct feed *feed;
	const struct layout *layout;
	struct timeline *timeline; /* NULL where no column keeps the time */
	double last_stamp;
	uint64_t pending_gaps; /* junk and empty rows, which take no time if no sample follows */
	uint64_t pending_junk; /* how many of those are junk */
	struct plain_memory memory;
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
	    !(empty && cells.count > 1 && layout->separator == '\t' && layout->most_cells > 1))
		return true;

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

/* Takes the quick way through as many rows as allow it. */
static bool read_plain_rows(struct reader *reader, struct source *source)
{
	const struct layout *const layout = reader->layout;
	double stamp = NAN, sample;

	if (layout->most_cells == 1 && reader->pending_gaps == 0)
		plain_read_lines(source, layout, &reader->memory, reader->feed);
	for (const char *next; layout->most_cells > 1 &&
	                       (next = plain_read_row(source->next, layout, &stamp, &sample));
	     source->next = next)
		if (!add_row(reader, stamp, sample, ++source->line))
			return false;
	return true;
}

static bool read_all(struct reader *reader, struct table *table, size_t first)
{
	struct lines *const input = &table->input;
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
		if (input->separator == '\0' && !read_plain_rows(reader, input->source))
			return false;
		status = lines_next(input, &text);
		if (status == SOURCE_OK &&
		    !read_row(reader, text, cell_split(text, separator, room), input->source->line))
			return false;
	}
	return status != SOURCE_FAILED;
}

bool rows_read(struct survey *survey)
{
	struct feed *const feed = survey->feed;
	const struct stamps *const stamps = &survey->layout.stamps;
	struct reader reader = {.feed = feed, .layout = &survey->layout, .last_stamp = NAN};
	double pace = 1;

	if (!feed_begin(feed, stamps->rate_hz, stamps->source, stamps->origin))
		return false;
	if (stamps->kind == STAMPS_NONE)
		return read_all(&reader, &survey->table, survey->header);
	reader.timeline = timeline_new(&stamps->cadence, stamps->kind == STAMPS_INDEX, feed);
	if (reader.timeline == NULL)
		return error_no_memory(feed->error);

	const bool read = read_all(&reader, &survey->table, survey->header) &&
	                  timeline_finish(reader.timeline, &pace);

	if (stamps->source == RATE_TIMES)
		feed->recording->rate_hz *= pace;
	free(reader.timeline);
	return read;
}
