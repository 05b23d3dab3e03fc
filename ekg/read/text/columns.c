#include "ekg/read/text/columns.h"

#include "text/words.h"

#include <math.h>
#include <sys/param.h>

static const double look_ahead_seconds = 3;

/* A time column may prove a rate so low that more rows than this would make a live pipe late. */
static const double least_timed_rows = 200;

static const char counter_words[] = "*sample*|*index*|idx|*count*|*seq*|packet*|frame*|n|no|nr|id";

/* Fewer rises, with no name to go by, may be a battery charging or a count of events. */
static const size_t least_unnamed_rises = 8;

/* No wave of an ECG rises for so many rows at the default rate. */
static const size_t least_ramp_rows = 100;

/* Whether one that counts up by one counts milliseconds: Unix time's, or since a device's start. */
static bool counts_milliseconds(const struct column *column, bool rate_stated)
{
	return (column->last > 1e3 * columns_least_epoch &&
	        column->last < 1e4 * columns_least_epoch) ||
	       (!rate_stated && column->first > 1 &&
	        words_have(span_of(column->label.name), "*stamp*"));
}

static enum column_role find_role(const struct column *column, bool rate_stated)
{
	const bool has_unit = column->label.time_unit != NULL;
	const bool named = has_unit || column->label.time;
	const bool epoch = column->last > columns_least_epoch;
	const bool rising = column->rises > 0 && column->falls <= column->rises / 10;
	const bool by_one = column->rises > 0 && 10 * column->rises_by_one >= 9 * column->rises;
	const bool each_row = 10 * (column->rises + 1) >= 9 * column->values;
	/* Milliseconds step by one and now and then by two, at a rate just under 1000 Hz. */
	const bool skips = 100 * column->rises_by_one < 99 * column->rises;

	if (rising && (has_unit || (named && skips)))
		return COLUMN_TIME;
	if (rising && by_one && counts_milliseconds(column, rate_stated))
		return COLUMN_TIME;
	if (by_one && each_row)
		return column->falls <= column->values / 200 ? COLUMN_INDEX : COLUMN_COUNTER;
	if (rising && (named || epoch))
		return COLUMN_TIME;
	if (by_one && 2 * column->rises > column->values && column->highest - column->lowest > 1)
		return COLUMN_COUNTER;
	/* A time may have a garbled row.  An ECG on a steep baseline falls in every beat. */
	if (column->falls > 1 + column->rises / 100 || column->rises < least_unnamed_rises)
		return column->format.clock ? COLUMN_TEXT : COLUMN_VALUES;
	return by_one || words_have(span_of(column->label.name), counter_words) ? COLUMN_COUNTER
	                                                                        : COLUMN_TIME;
}

static void observe(struct column *column, struct span cell, bool rate_stated)
{
	double value;

	if (!cell_value(cell, column->format, column->values > 0 ? column->last : NAN, &value) ||
	    isnan(value))
		return;
	if (column->values++ == 0)
		column->first = column->last = column->lowest = column->highest = value;
	column->rises += value > column->last;
	column->rises_by_one += value == column->last + 1;
	column->falls += value < column->last;
	column->last = value;
	column->lowest = fmin(column->lowest, value);
	column->highest = fmax(column->highest, value);
	column->role = find_role(column, rate_stated);
}

/* Text is in order by its length and then its bytes, as are whole numbers and most times. */
static void observe_text(struct column *column, struct span cell)
{
	const struct span last = column->last_text;

	if (!cell_has_digit(cell))
		return;
	if (column->values++ > 0 && !span_equals(cell, last)) {
		const bool rises = cell.length != last.length
		                       ? cell.length > last.length
		                       : memcmp(cell.text, last.text, cell.length) > 0;

		column->rises += rises;
		column->falls += !rises;
	}
	column->last_text = cell;
	column->role = column->rises >= least_unnamed_rises && column->falls <= column->rises / 10
	                   ? COLUMN_STRANGE_TIME
	                   : COLUMN_TEXT;
}

const struct label_time_unit *columns_time_unit(const struct column *column, double step)
{
	if (column->label.time_unit != NULL)
		return column->label.time_unit;
	/* The possible rates span less than a factor of 1000, so that at most one unit fits. */
	for (const struct label_time_unit *unit = label_time_units; unit->seconds <= 1; unit++)
		if (request_is_possible_rate(round(1 / (step * unit->seconds))))
			return unit;
	return label_time_units;
}

/* Whether it is a time that does not yet span the look-ahead.  A coarse one may stand still. */
static bool is_short_time(const struct column *column, size_t rows)
{
	const double span = column->last - column->first;

	return (column->role == COLUMN_TIME ||
	        (column->values > 0 && column->rises + column->falls == 0 &&
	         (column->label.time || column->last > columns_least_epoch))) &&
	       span >= 0 &&
	       span * columns_time_unit(column, span / (double)rows)->seconds < look_ahead_seconds;
}

static void set_out(struct columns *columns, const struct names *names)
{
	const struct table *const table = columns->table;

	columns->count = table->width;
	for (size_t j = 0; j < cell_most_columns; j++) {
		struct column *const column = &columns->items[j];

		column->label = names->labels[j];
		column->format.clock = table->kinds[j] == CELL_CLOCK;
		column->role = column->format.clock || table->kinds[j] == CELL_TEXT ? COLUMN_TEXT
		                                                                    : COLUMN_VALUES;
		if (column->format.clock) {
			column->label.time = true;
			column->label.time_unit = label_time_units;
		}
		if (j >= table->width && column->label.ecg && !column->label.other)
			columns->count = j + 1;
	}
}

static bool has_candidate(const struct columns *columns)
{
	for (size_t j = 0; j < columns->count; j++)
		if (columns->items[j].role == COLUMN_VALUES && !columns->items[j].label.other)
			return true;
	return false;
}

void columns_study(struct columns *columns, const struct names *names, double stated_hz,
                   const struct recording_request *request)
{
	struct table *const table = columns->table;
	const double least_rows = look_ahead_seconds * request_rate(request, stated_hz);
	const struct table_line *row = NULL;
	size_t next = columns->header;

	set_out(columns, names);
	for (bool more = true; more && (row = table_next_row(table, &next)) != NULL;) {
		char mark = '\0';
		bool timed = false;

		more = false;
		columns->rows++;
		for (size_t j = 0; j < columns->count; j++) {
			struct column *const column = &columns->items[j];

			if (table->kinds[j] == CELL_TEXT) {
				observe_text(column, cell_at(row->cells, j));
				continue;
			}
			dialect_vote(&column->votes, cell_at(row->cells, j));
			mark = dialect_mark(&column->votes, table->dialect, mark, request);
			column->format.mark = mark;
			observe(column, cell_at(row->cells, j), request->rate_hz + stated_hz > 0);
			more = more || (request->rate_hz == 0 && row->cells.count > 1 &&
			                is_short_time(column, columns->rows));
			timed = timed ||
			        (column->role == COLUMN_TIME && request->rate_hz + stated_hz == 0);
		}
		more = more || (double)columns->rows < (timed ? least_timed_rows : least_rows);
	}
	/* Where there are only times and the like, the signal is in a column that starts empty. */
	if (!has_candidate(columns) && columns->rows >= least_ramp_rows)
		columns->count = MAX(columns->count, MIN(table->lines[columns->header].cells.count,
		                                         cell_most_columns));
	if (columns->count == 1)
		columns->items[0].role = COLUMN_VALUES;
}

size_t columns_preview(const struct columns *columns, size_t index, double *values, size_t count)
{
	size_t found = 0, next = columns->header;
	double previous = NAN;

	for (const struct table_line *row;
	     found < count && (row = table_next_row(columns->table, &next)) != NULL; found++) {
		cell_value(cell_at(row->cells, index), columns->items[index].format, previous,
		           &values[found]);
		previous = isnan(values[found]) ? previous : values[found];
	}
	return found;
}
