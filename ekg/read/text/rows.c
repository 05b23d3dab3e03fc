#include "ekg/read/text/rows.h"

#include "ekg/read/number.h"

#include <math.h>
#include <stdlib.h>

/*
 * A longer run of junk is no footer, and must not hold back the beats of a live pipe.  A longer run
 * of rows with another tag, such as "leads off: 1", stands in the place of samples.
 */
static const uint64_t most_timeless_lines = 25;

/* A logger's estimate of its own rate may be off by less.  250 and 256 Hz differ by more. */
static const double same_rate_share = 0.02;

static bool is_timed(const struct rows *rows)
{
	return rows->timing->pace.period > 0;
}

bool rows_start(struct rows *rows)
{
	struct reading *const reading = rows->reading;
	const struct timing *const timing = rows->timing;

	rows->packed = timing->packed;
	rows->last_stamp = NAN;
	rows->plain = rows->table->input.separator == '\0' && !rows->table->tagged &&
	              !rows->layout.dialect.colons && !timing->format.clock;
	rows->timeline = timeline_new(&timing->pace, timing->clock, reading->facts.rate_hz,
	                              &reading->warnings, reading->error);
	return rows->timeline != NULL || error_no_memory(reading->error);
}

void rows_free(struct rows *rows)
{
	free(rows->timeline);
}

static void warn_of_junk(const struct rows *rows, uint64_t line, struct span junk)
{
	junk = span_trim(junk);

	const int shown = cell_shown_length(junk);
	const bool one_number = cell_matches(junk, "*,[0-9]*") && !isnan(number_value(junk));

	warnings_add(&rows->reading->warnings, line,
	             "'%.*s%s' is not a sample, and is left as a gap%s", shown, junk.text,
	             junk.length > (size_t)shown ? "..." : "",
	             one_number ? "; is --decimal-comma needed?" : "");
}

/* Returns whether the line is part of a second header. */
static bool note_join(struct rows *rows, struct span text, struct cells cells, bool suspect,
                      uint64_t line)
{
	struct interlude *const interlude = &rows->interlude;
	const struct join join =
	    joins_judge(&rows->joins, text, cells, suspect || interlude->join_line != 0);
	const double stated_hz = rate_hertz(rows->joins.stated);
	const struct recording *const facts = &rows->reading->facts;
	/* -r may well be given to correct the header. */
	const double first_hz = facts->rate_source == RATE_OPTION ? stated_hz : facts->rate_hz;

	if (join.found && interlude->join_line == 0)
		interlude->join_line = line;
	if (join.rate_hz == 0)
		return join.found;
	interlude->states_rate = true;
	if (first_hz != 0 && fabs(join.rate_hz / first_hz - 1) > same_rate_share) {
		interlude->other_hz = join.rate_hz;
		interlude->other_line = line;
	}
	return join.found;
}

/* A rate that differs is a fault if samples follow it, or if those before it had none. */
static bool check_other_rate(const struct rows *rows, bool samples_follow)
{
	struct reading *const reading = rows->reading;
	const double hz = rows->interlude.other_hz, read_hz = reading->facts.rate_hz;
	const uint64_t line = rows->interlude.other_line;

	if (hz == 0)
		return true;
	if (reading->facts.rate_source == RATE_ASSUMED)
		return error_set(
		    reading->error, line,
		    "this says %g Hz, but no rate is stated for the samples before it; "
		    "give it with -r, or split the file",
		    hz);
	if (samples_follow && reading->facts.rate_source != RATE_OPTION)
		return error_set(reading->error, line,
		                 "the sample rate changes here from %g to %g Hz; split the file",
		                 read_hz, hz);
	warnings_add(&reading->warnings, line, "this says %g Hz, but all samples are read at %g Hz",
	             hz, read_hz);
	return true;
}

static bool add_row(struct rows *rows, struct timeline_row row, struct block *block)
{
	const struct interlude *const interlude = &rows->interlude;

	if (!check_other_rate(rows, true))
		return false;
	/* Times that run on below repeated names are true, but LabChart's hide its pauses. */
	row.after_break =
	    interlude->join_line != 0 &&
	    (!is_timed(rows) || rows->timing->clock == TIMELINE_COUNTER || interlude->states_rate);
	if (row.after_break)
		warnings_add(&rows->reading->warnings, interlude->join_line,
		             "a second header; the samples below it are taken to follow a break");
	/* Stamps tell by themselves whether a line without one stands for a sample. */
	row.missing = is_timed(rows) ? 0 : (double)interlude->gaps;
	row.stamp = packed_unpack(&rows->packed, row.stamp);
	rows->interlude = (struct interlude){0};
	return timeline_add(rows->timeline, &row, block);
}

/* Counts a line that is no row.  A long run of them is handed on as it grows. */
static bool add_junk(struct rows *rows, struct span text, uint64_t line, struct block *block)
{
	struct interlude *const interlude = &rows->interlude;

	interlude->gaps++;
	if (interlude->join_line != 0)
		return true;
	warn_of_junk(rows, line, text);
	if (is_timed(rows) || ++interlude->junk <= most_timeless_lines)
		return true;

	const struct timeline_row gap = {NAN, NAN, line, .missing = (double)interlude->gaps - 1};

	interlude->gaps = 0;
	return timeline_add(rows->timeline, &gap, block);
}

static bool add_other(struct rows *rows, struct span text, uint64_t line, struct block *block)
{
	struct interlude *const interlude = &rows->interlude;

	if (is_timed(rows) || ++interlude->others <= most_timeless_lines)
		return true;
	if (interlude->others == most_timeless_lines + 1)
		interlude->gaps += most_timeless_lines;
	return add_junk(rows, text, line, block);
}

/* Too few cells or a number too many mean a cut or merged line, whose columns may have shifted. */
static bool has_row_shape(const struct rows *rows, struct cells cells)
{
	const struct layout *const layout = &rows->layout;

	return cells.count >= layout->least_cells &&
	       (cells.count <= layout->most_cells ||
	        cell_kind(cells.items[layout->most_cells]) != CELL_NUMBER);
}

/* Blank lines and comments take no time.  A line of tabs is a row of empty cells. */
static bool is_idle(const struct layout *layout, struct span text, struct cells cells)
{
	return cell_line_is_idle(text) && !(cells.count > 1 && layout->dialect.separator == '\t' &&
	                                    layout->most_cells > 1 && cell_all_empty(cells));
}

static bool read_line(struct rows *rows, struct span text, uint64_t line, struct block *block)
{
	const struct layout *const layout = &rows->layout;
	const struct timing *const timing = rows->timing;
	struct span room[cell_room];
	const struct cells cells = dialect_split(layout->dialect, text, room);
	const bool idle = is_idle(layout, text, cells), empty = cell_all_empty(cells);
	const bool other = table_has_other_tag(rows->table, cells);
	struct timeline_row row = {NAN, NAN, line, 0, false};
	const bool good =
	    !idle && !empty && !other && has_row_shape(rows, cells) &&
	    (!is_timed(rows) || cell_value(cell_at(cells, timing->column), timing->format,
	                                   rows->last_stamp, &row.stamp)) &&
	    cell_value(cell_at(cells, layout->column), layout->format, NAN, &row.sample);

	if (note_join(rows, text, cells, !good, line) || idle)
		return true;
	if (other)
		return add_other(rows, text, line, block);
	if (empty) {
		rows->interlude.gaps++;
		return true;
	}
	if (!good && isnan(row.stamp))
		return add_junk(rows, text, line, block);
	if (!good)
		warn_of_junk(rows, line, text);
	if (!isnan(row.stamp))
		rows->last_stamp = row.stamp;
	return add_row(rows, row, block);
}

/* Whether the last line was a sample, or at least nothing that the next one must know of. */
static bool is_flowing(const struct interlude *interlude)
{
	return (interlude->gaps | interlude->junk | interlude->others | interlude->join_line) ==
	           0 &&
	       !interlude->states_rate;
}

/* Takes the quick way through as many rows as allow it. */
static bool read_plain_rows(struct rows *rows, struct block *block)
{
	struct source *const source = rows->reading->source;
	struct timeline_row row = {.stamp = NAN};

	if (rows->layout.most_cells == 1 && !is_timed(rows)) {
		plain_take_numbers(source, &rows->layout, &rows->memory, block);
		return true;
	}
	while (plain_take_row(source, &rows->layout, rows->timing, &row.stamp, &row.sample)) {
		row.line = source->line;
		row.stamp = packed_unpack(&rows->packed, row.stamp);
		if (!timeline_add(rows->timeline, &row, block))
			return false;
		if (!timeline_take(rows->timeline, block))
			break;
	}
	return true;
}

/* Reads the next line, wherever it is, or sees to the end. */
static bool read_next(struct rows *rows, struct block *block)
{
	struct table *const table = rows->table;
	struct span text;

	if (rows->next_line < table->count) {
		const struct table_line *const line = &table->lines[rows->next_line++];

		return read_line(rows, line->text, line->number, block);
	}
	if (table->status == SOURCE_OK)
		table->status = lines_take(&table->input, &text, table->error);
	if (table->status == SOURCE_OK)
		return read_line(rows, text, table->input.source->line, block);
	rows->ended = true;
	return table->status == SOURCE_END && check_other_rate(rows, false) &&
	       timeline_finish(rows->timeline);
}

enum source_status rows_read(struct rows *rows, struct block *block)
{
	const struct table *const table = rows->table;

	while (timeline_take(rows->timeline, block)) {
		if (rows->ended)
			return SOURCE_END;
		if (rows->next_line == table->count && table->status == SOURCE_OK) {
			if (rows->plain && is_flowing(&rows->interlude) &&
			    !read_plain_rows(rows, block))
				return SOURCE_FAILED;
			if (!block_has_room(block) ||
			    block->count + plain_least_room >= block_most_samples ||
			    (block->count > 0 && !lines_have_arrived(&table->input)))
				break;
		}
		if (!read_next(rows, block))
			return SOURCE_FAILED;
	}
	return SOURCE_OK;
}
