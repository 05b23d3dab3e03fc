#include "ekg/read/text.h"

#include "ekg/read/layout.h"
#include "ekg/read/number.h"
#include "ekg/read/plain.h"
#include "ekg/read/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Few rows are longer. */
static const ptrdiff_t usual_line_bytes = 4096;

/* No number is this long. */
static const size_t most_cell_bytes = 1024;

/* A longer run of junk is no footer, and must not hold back the beats of a live pipe. */
static const uint64_t most_footer_lines = 25;

struct reader {
	struct source *source;
	struct feed *feed;
	struct layout layout;
	struct timeline *timeline; /* NULL where no column keeps the time */
	uint64_t pending_gaps; /* junk and empty rows, which take no time if no sample follows */
	uint64_t pending_junk; /* how many of those are junk */
};

static void warn_of_junk(struct reader *reader, uint64_t line, struct span junk)
{
	const int shown = cell_shown_length(junk);
	char mark = ',';
	double value;
	const bool decimal = reader->layout.separator == ',' && junk.length > 0 &&
	                     cell_number(span_trim(junk), &mark, &value) && mark == ',' &&
	                     memchr(junk.text, ',', junk.length) != NULL;

	feed_warn(reader->feed, line, "'%.*s%s' is not a sample, and is left as a gap%s", shown,
	          junk.text, junk.length > (size_t)shown ? "..." : "",
	          decimal ? "; is --decimal-comma needed?" : "");
}

static void add_sample(struct reader *reader, double sample)
{
	for (; reader->pending_gaps > 0; reader->pending_gaps--)
		feed_sample(reader->feed, NAN);
	reader->pending_junk = 0;
	feed_sample(reader->feed, sample);
}

/* Too few cells or a number too many mean a cut or merged line, whose columns may have shifted. */
static bool has_row_shape(const struct layout *layout, const struct cells *cells)
{
	return cells->count >= layout->least_cells &&
	       cell_kind(cell_at(cells, layout->most_cells)) != CELL_NUMBER;
}

static bool has_tag(const struct layout *layout, const struct cells *cells)
{
	return layout->tag.name[0] == '\0' ||
	       span_is(cell_at(cells, layout->signal.index - 1), layout->tag.name);
}

/* A short cut for a padded number, or one with an exponent. */
static bool read_lone_number(const struct layout *layout, struct span line, double *sample)
{
	double value;

	line = span_trim(line);
	if (layout->signal.mark == '\0' ||
	    memchr(line.text, layout->separator, line.length) != NULL ||
	    !number_parse(line, layout->signal.mark, &value))
		return false;
	*sample = value;
	return true;
}

static bool read_row(struct reader *reader, struct span line)
{
	struct layout *const layout = &reader->layout;
	const uint64_t number = reader->source->line;
	const bool empty_cells = layout->separator == '\t' && layout->most_cells > 1 &&
	                         line.length > 0 && line.text[0] == '\t' &&
	                         span_trim(line).length == 0;
	double stamp = NAN;
	double sample = NAN;
	struct cells cells;

	if (layout->most_cells == 1 && read_lone_number(layout, line, &sample)) {
		add_sample(reader, sample);
		return true;
	}
	if (cell_line_is_idle(line) && !empty_cells)
		return true;
	cell_split(line, layout->separator, &cells);

	const bool empty = cell_row_is_empty(&cells);
	const bool row =
	    !empty && has_row_shape(layout, &cells) && has_tag(layout, &cells) &&
	    (reader->timeline == NULL || column_read(&layout->timing.reader, &cells, &stamp));
	const bool good = row && column_read(&layout->signal, &cells, &sample);

	if (!good && !empty)
		warn_of_junk(reader, number, line);
	/* Stamps tell by themselves whether a line without one stands for a sample. */
	if (reader->timeline != NULL)
		return !(good || (row && !isnan(stamp))) ||
		       timeline_add(reader->timeline, stamp, sample, number);
	if (good)
		add_sample(reader, sample);
	else if (!empty && ++reader->pending_junk > most_footer_lines)
		add_sample(reader, NAN);
	else
		reader->pending_gaps++;
	return true;
}

/* Whether the next line may be incomplete.  One that ends in CR waits for a possible LF. */
static bool may_wait(const struct source *source)
{
	if (source->end - source->next > usual_line_bytes)
		return false;
	for (const char *at = source->next; source->end - at > 1; at++)
		if (*at == '\n' || *at == '\r')
			return false;
	return true;
}

static bool read_rows(struct reader *reader)
{
	struct source *const source = reader->source;
	const struct layout *const layout = &reader->layout;
	struct span line;

	for (;;) {
		if (layout->most_cells == 1 && reader->pending_gaps == 0 &&
		    layout->signal.mark != layout->separator)
			plain_read_lines(source, layout->signal.mark, reader->feed);
		if (may_wait(source))
			feed_flush(reader->feed);

		const enum source_status status =
		    source_line(source, layout_most_bytes, &line, reader->feed->error);

		if (status != SOURCE_OK)
			return status == SOURCE_END;
		if (!read_row(reader, line))
			return false;
	}
}

static bool read_timed_rows(struct reader *reader)
{
	const struct timing *const timing = &reader->layout.timing;
	double pace = 1;

	reader->timeline =
	    timeline_new(&timing->cadence, timing->kind == TIMING_INDEX, reader->feed);
	if (reader->timeline == NULL)
		return error_no_memory(reader->feed->error);

	const bool read = read_rows(reader) && timeline_finish(reader->timeline, &pace);

	if (timing->measured)
		reader->feed->recording->rate_hz *= pace;
	free(reader->timeline);
	return read;
}

/* The length of the next cell of a line that may have no end; quotes may hold the separator. */
static size_t measure_cell(struct reader *reader)
{
	struct source *const source = reader->source;
	const char separator = reader->layout.separator;
	bool quoted = false;
	size_t length = 0;

	for (; length <= most_cell_bytes; length++) {
		if (source->next + length == source->end) {
			feed_flush(reader->feed);
			if (source_fill(source, length + 1) == length)
				break;
		}

		const char byte = source->next[length];

		quoted = quoted != (byte == '"');
		if (byte == '\n' || byte == '\r' ||
		    (!quoted && (byte == separator || (separator == ' ' && byte == '\t'))))
			break;
	}
	return length;
}

static bool read_long_line(struct reader *reader)
{
	struct source *const source = reader->source;
	struct layout *const layout = &reader->layout;

	for (bool first = true, more = true; more; first = false) {
		const size_t length = measure_cell(reader);
		struct cells cells;
		double sample;

		if (length > most_cell_bytes)
			return error_set(reader->feed->error, source->line + 1,
			                 "a sample is longer than the limit of %zu bytes",
			                 most_cell_bytes);
		cell_split((struct span){source->next, length}, layout->separator, &cells);
		if (cell_row_is_empty(&cells)) {
			reader->pending_gaps += layout->separator != ' ';
		} else if (column_read(&layout->signal, &cells, &sample)) {
			add_sample(reader, sample);
		} else if (!first) {
			warn_of_junk(reader, source->line + 1, cells.items[0]);
			reader->pending_gaps++;
		}
		source->next += length;
		more = source->next < source->end && *source->next != '\n' && *source->next != '\r';
		source->next += more;
	}
	return source_check(source, reader->feed->error);
}

/* More numbers could be more of this lead, another lead, or the next row of a very wide table. */
static bool check_rest_is_footer(struct reader *reader)
{
	struct source *const source = reader->source;
	struct error *const error = reader->feed->error;
	enum source_status status;
	struct span line;
	struct cells cells;

	while ((status = source_line(source, layout_most_bytes, &line, error)) == SOURCE_OK) {
		cell_split(line, reader->layout.separator, &cells);
		if (!cell_line_is_idle(line) && (cell_kind(cell_at(&cells, 0)) == CELL_NUMBER ||
		                                 cells.count > cell_most_columns))
			return error_set(
			    error, source->line,
			    "a second line of samples; give all on one line, or a table "
			    "within the limit of %d columns",
			    cell_most_columns);
	}
	return status == SOURCE_END;
}

bool text_read(struct source *source, struct feed *feed)
{
	struct reader reader = {.source = source, .feed = feed};

	if (!layout_find(source, feed, &reader.layout) ||
	    !feed_begin(feed, reader.layout.timing.rate_hz, reader.layout.timing.origin))
		return false;
	if (reader.layout.one_line)
		return read_long_line(&reader) && check_rest_is_footer(&reader);
	return reader.layout.timing.kind == TIMING_NONE ? read_rows(&reader)
	                                                : read_timed_rows(&reader);
}
