#include "ekg/read/rr/column.h"

#include "ekg/read/rr/value.h"
#include "ekg/read/text/cell.h"

#include <math.h>

/* The other numbers may be a strap's artefacts, or pauses. */
static const double least_likely_share = 0.75;

static bool is_likely(struct span cell, double unit)
{
	double value;

	return rr_value_read(cell, unit, &value) && rr_value_unit(value) == unit;
}

/* Milliseconds, if any number is plainly so: 1,023 may be either, but not 0,987 or 987. */
static double find_unit(const struct rr_head *head, size_t index, size_t from)
{
	size_t seconds = 0, milliseconds = 0;

	for (size_t row = from; row < head->count; row++) {
		const struct span cell = head->rows[row].cells[index];
		const bool is_seconds = is_likely(cell, 1), is_ms = is_likely(cell, 0.001);

		seconds += is_seconds && !is_ms;
		milliseconds += is_ms && !is_seconds;
	}
	return milliseconds > seconds ? 0.001 : 1;
}

/* Whether a row is of the same kind as one with an interval, and no setting such as "Age,45". */
static bool is_like(const struct rr_row *row, const struct rr_column *column)
{
	const struct rr_row *const sample = column->sample;
	double value;

	return row->count == 0 || (row->count > column->index &&
	                           rr_value_read(row->cells[column->index], column->unit, &value) &&
	                           (cell_kind(row->cells[0]) == CELL_TEXT) ==
	                               (cell_kind(sample->cells[0]) == CELL_TEXT));
}

/* A likely row from the middle, where no header or footer is; or NULL if there is none. */
static const struct rr_row *find_sample(const struct rr_head *head, const struct rr_column *column,
                                        size_t from)
{
	size_t likely = 0;

	for (size_t row = from; row < head->count; row++)
		likely += is_likely(head->rows[row].cells[column->index], column->unit);
	for (size_t row = from, seen = 0; row < head->count; row++)
		if (is_likely(head->rows[row].cells[column->index], column->unit) &&
		    seen++ == likely / 2)
			return &head->rows[row];
	return NULL;
}

static size_t find_first_row(const struct rr_head *head, const struct rr_column *column,
                             size_t from)
{
	const struct rr_row *const sample = column->sample;
	size_t row = from;

	while (!is_likely(head->rows[row].cells[column->index], column->unit) ||
	       !is_like(&head->rows[row], column))
		row++;
	/* Below a heading, a row with digits is no more header, and must be told of if it is bad.
	 */
	while (row > from && (is_like(&head->rows[row - 1], column) ||
	                      (from > 0 && head->rows[row - 1].count == sample->count &&
	                       cell_has_digit(head->rows[row - 1].line))))
		row--;
	return row;
}

/* Looks at the rows from `from` on, and returns whether the column holds intervals there. */
static bool survey(const struct rr_head *head, size_t index, size_t from, struct rr_column *column)
{
	*column = (struct rr_column){.index = index, .unit = find_unit(head, index, from)};

	double previous = NAN, others = 0;

	column->sample = find_sample(head, column, from);
	if (column->sample == NULL)
		return false;
	column->first_row = find_first_row(head, column, from);
	for (size_t row = column->first_row; row < head->count; row++) {
		const struct span cell = head->rows[row].cells[index];
		double value;

		column->empties += cell.length == 0 && head->rows[row].count > 0;
		if (!rr_value_read(cell, column->unit, &value)) {
			others += span_is_digit(cell.text[0]);
		} else if (!isnan(value)) {
			column->values += rr_value_unit(value) == column->unit;
			others += rr_value_unit(value) != column->unit;
			column->changes += value < previous || value > previous;
			column->falls += value < previous;
			previous = value;
		}
	}
	return (double)column->values >= least_likely_share * ((double)column->values + others);
}

/* A column whose cells have several intervals is the one too, if only to be refused as such. */
static bool find_crowded(const struct rr_head *head, size_t index, size_t from,
                         struct rr_column *column)
{
	for (const struct rr_row *row = head->rows + from; row < head->rows + head->count; row++) {
		const bool in_ms = rr_value_is_several(row->cells[index], 0.001);

		if (in_ms || rr_value_is_several(row->cells[index], 1)) {
			*column = (struct rr_column){.index = index,
			                             .first_row = (size_t)(row - head->rows),
			                             .sample = row,
			                             .unit = in_ms ? 0.001 : 1,
			                             .values = 1};
			return true;
		}
	}
	return false;
}

static bool is_named(struct span cell, const char *name)
{
	if (cell_kind(cell) != CELL_TEXT)
		return false;
	if (name == NULL)
		return rr_value_is_heading(cell);
	/* A unit may follow. */
	return span_take(&cell, name) && (cell.length == 0 || span_is_one_of(cell.text[0], " [("));
}

bool rr_column_by_name(const struct rr_head *head, const char *name, struct rr_column *column)
{
	/* Each column is surveyed once, so a file of nothing but names takes little time. */
	bool tried[rr_head_most_columns] = {false};

	for (const struct rr_row *row = head->rows; row < head->rows + head->count; row++) {
		for (size_t index = 0; index < row->count && index < rr_head_most_columns;
		     index++) {
			/* "Duration,600" is a setting. */
			const bool valued = index + 1 < rr_head_most_columns &&
			                    cell_kind(row->cells[index + 1]) != CELL_TEXT &&
			                    row->cells[index + 1].length > 0;

			if (tried[index] || valued || !is_named(row->cells[index], name))
				continue;
			tried[index] = true;

			const size_t from = (size_t)(row - head->rows) + 1;

			/* Below a lone word, such as a title, a whole row would pass for a cell. */
			if (survey(head, index, from, column) ||
			    (row->count > 1 && find_crowded(head, index, from, column))) {
				column->names = row;
				return true;
			}
		}
	}
	return false;
}

bool rr_column_by_index(const struct rr_head *head, size_t index, struct rr_column *column)
{
	return index < rr_head_most_columns && survey(head, index, 0, column);
}

size_t rr_column_by_values(const struct rr_head *head, struct rr_column *column)
{
	size_t found = 0, wavering = 0, widest = 0;

	for (size_t row = 0; row < head->count; row++)
		widest = head->rows[row].count > widest ? head->rows[row].count : widest;
	/* Times and counters never fall.  Nor do the intervals of a paced heart, if need be. */
	for (size_t index = 0; index < widest; index++) {
		struct rr_column other;

		if (!rr_column_by_index(head, index, &other))
			continue;
		if (other.falls > 0 || (wavering == 0 && (found == 0 || column->changes > 0)))
			*column = other;
		wavering += other.falls > 0;
		found = 1;
	}
	return wavering > 0 ? wavering : found;
}
