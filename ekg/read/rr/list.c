#include "ekg/read/rr/list.h"

#include "ekg/read/rr/value.h"
#include "ekg/read/text/cell.h"
#include "text/magic.h"
#include "text/words.h"

#include <math.h>

/* A heart at 400 bpm.  Anything shorter is a strap's artefact. */
static const double shortest_seconds = 0.15;

/* A number that makes a longer pause, and would be a likely interval in ms, is in ms. */
static const double longest_pause_seconds = 200;

/* No interval or gap is longer than a week, and no list than some thirty years. */
static const double longest_step_seconds = 7 * 86400;
static const double latest_seconds = 1e9;

bool rr_list_open(struct rr_list *list, struct source *source, const char *column,
                  struct error *error)
{
	*list = (struct rr_list){.source = source, .cells = {.done = true}};
	if (!magic_check(source, MAGIC_SAMPLES, error) ||
	    !rr_layout_find(source, column, &list->layout, error))
		return false;
	if (list->layout.one_line) {
		list->layout.times.last_seconds = NAN;
		list->layout.beat_column = list->layout.offline_column = rr_layout_no_column;
	}
	list->labelled = list->layout.beat_column != rr_layout_no_column;
	return true;
}

/* A cell of a list on one line counts as a row. */
static enum source_status next_row(struct rr_list *list, struct rr_row *row, struct error *error)
{
	const struct rr_layout *const layout = &list->layout;

	for (struct field field;;) {
		if (fields_next(&list->cells, &field)) {
			row->cells[0] = row->line = field.span;
			if (field.span.length > 0)
				return SOURCE_OK;
			continue;
		}

		const enum source_status status =
		    source_line(list->source, rr_layout_line_bytes, &row->line, error);

		if (status != SOURCE_OK)
			return status;
		if (list->source->line <= layout->header_lines || cell_line_is_idle(row->line))
			continue;
		if (layout->one_line) {
			list->cells =
			    (struct fields){.rest = row->line, .separator = layout->separator};
			continue;
		}
		rr_head_split(row, layout->separator);
		if (row->count > 0 && !(layout->sparse && row->cells[layout->column].length == 0))
			return SOURCE_OK;
	}
}

static bool cell_says(const struct rr_row *row, size_t column, const char *words)
{
	return column != rr_layout_no_column && words_are(row->cells[column], words);
}

static void add_break(struct rr_list *list, double seconds)
{
	list->broken = true;
	list->lost_seconds += seconds;
}

static void add_bad_cell(struct rr_list *list, struct span cell, double seconds)
{
	if (list->bad_cells++ == 0)
		error_set(&list->warning, list->source->line,
		          "'%.*s' is not an interval, and was taken for a break",
		          cell_shown_length(cell), cell.text);
	add_break(list, seconds);
}

static bool has_several(const struct rr_layout *layout, const struct rr_row *row)
{
	double next;

	return rr_value_is_several(row->cells[layout->column], layout->unit) ||
	       (layout->last && layout->column + 1 < rr_head_most_columns &&
	        rr_value_read(row->cells[layout->column + 1], layout->unit, &next) &&
	        rr_value_unit(next) == layout->unit);
}

/* Sets the row's interval in seconds, or NaN if the row is a break. */
static bool read_row(struct rr_list *list, const struct rr_row *row, double *seconds,
                     struct error *error)
{
	const double unit = list->layout.unit;
	const struct span cell = row->cells[list->layout.column];
	/* A missing interval took about as long as the one before it. */
	const double usual = fmin(list->last.to_seconds - list->last.from_seconds, 2);
	double value;

	*seconds = NAN;
	if (!list->layout.tagged && cell_kind(row->cells[0]) == CELL_TEXT) {
		add_bad_cell(list, row->line, 0);
	} else if (has_several(&list->layout, row)) {
		return error_set(error, list->source->line,
		                 "this row has several intervals; put each on a line of its own");
	} else if (!rr_value_read(cell, unit, &value) || value < 0) {
		add_bad_cell(list, cell, 0);
	} else if (isnan(value)) {
		add_break(list, usual);
	} else if (cell_says(row, list->layout.offline_column, "true|1")) {
		add_break(list, value * unit);
	} else if (rr_value_unit(value) != 0 && rr_value_unit(value) != unit &&
	           (unit == 1 ? value >= longest_pause_seconds : value != round(value))) {
		return error_set(error, list->source->line, "%.*s is not in %s, as the others are",
		                 cell_shown_length(cell), cell.text, unit == 1 ? "seconds" : "ms");
	} else if (value * unit < shortest_seconds) {
		add_bad_cell(list, cell, value * unit);
	} else {
		*seconds = value * unit;
	}
	return true;
}

/* How long after the last interval this one starts, which is above 0 after any break. */
static double find_gap(struct rr_list *list, const struct rr_row *row, double seconds)
{
	struct rr_times *const times = &list->layout.times;
	const double stamped = rr_times_lost(times, row, seconds);

	if (!list->begun)
		return list->labelled && times->stamp == RR_STAMP_END && !times->dated
		           ? fmax(times->last_seconds - seconds, 0)
		           : 0;
	if (stamped > 0)
		return stamped;
	if (!list->broken && !isnan(stamped))
		return 0;
	times->lag_seconds = 0;
	return fmax(list->lost_seconds, shortest_seconds);
}

enum source_status rr_list_next(struct rr_list *list, struct rr_interval *interval,
                                struct error *error)
{
	struct rr_row row;
	double seconds = NAN;

	while (isnan(seconds)) {
		const enum source_status status = next_row(list, &row, error);

		if (status != SOURCE_OK)
			return status;
		if (!read_row(list, &row, &seconds, error))
			return SOURCE_FAILED;
		interval->from_ectopic = list->ectopic;
		list->ectopic = cell_says(&row, list->layout.beat_column, "ectopic");
	}

	const double gap = find_gap(list, &row, seconds);

	interval->from_seconds = list->last.to_seconds + gap;
	interval->to_seconds = interval->from_seconds + seconds;
	interval->after_break = !list->begun || gap > 0;
	interval->to_ectopic = list->ectopic;
	if (fmax(seconds, list->begun ? gap : 0) > longest_step_seconds ||
	    interval->to_seconds > latest_seconds) {
		error_set(error, list->source->line,
		          "the time jumps by more than the limit of 7 days");
		return SOURCE_FAILED;
	}
	list->last = *interval;
	list->begun = true;
	list->broken = false;
	list->lost_seconds = 0;
	return SOURCE_OK;
}

bool rr_list_has_more(const struct rr_list *list)
{
	struct span unread = span_between(list->source->next, list->source->end);

	while (unread.length > 0 && span_is_one_of(unread.text[0], "\r\n"))
		unread = span_after(unread, 1);
	span_take_until(&unread, "\r\n");
	return unread.length > 0;
}
