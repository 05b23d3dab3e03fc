/* Chooses the column, and makes the plan by which all rows are read. */
#include "ekg/read/text/steps.h"

#include "ekg/read/signal.h"

/* The whole parts of numbers that span less than this are too coarse to show an ECG. */
static const double least_whole_range = 20;

struct candidates {
	struct table *table;
	const struct columns *columns;
};

static size_t preview(void *context, size_t index, double *samples, size_t count)
{
	const struct candidates *const candidates = context;

	return table_values(candidates->table, candidates->columns->first_line, index,
	                    candidates->columns->items[index].format, samples, count);
}

/*
 * Returns whether lines such as 12,5, which fit both readings, are one number.  The reading is
 * taken that does the least harm if it is wrong: a first column with a wide range could do for the
 * one number too, and one with a narrow range hardly changes a second.
 */
static bool are_pairs_numbers(const struct table_line *line, const struct column two[2],
                              size_t names, struct feed *feed)
{
	const bool numbers = two[0].highest - two[0].lowest < least_whole_range;

	/* Two names settle it, but "ECG, mV" is one.  So do a time, and a switch as the second. */
	if (two[1].label.ecg ||
	    (two[0].label.ecg && (two[0].label.voltage_unit || !two[1].label.voltage_unit)) ||
	    two[0].role != COLUMN_VALUES || two[1].role != COLUMN_VALUES ||
	    two[1].highest - two[1].lowest <= 1 || (names == 2 && !two[1].label.voltage_unit))
		return false;
	feed_warn(feed, line->number, "'%.*s' is taken for %s; -c or --decimal-comma settles it",
	          cell_shown_length(line->text), line->text.text,
	          numbers ? "one number" : "two columns");
	return numbers;
}

static bool choose_column(struct candidates *candidates, struct feed *feed, struct layout *layout)
{
	const struct columns *const columns = candidates->columns;
	struct signal items[cell_most_columns];
	const struct signals signals = {items, columns->count, "column", preview, candidates};

	for (size_t j = 0; j < columns->count; j++) {
		const struct column *const column = &columns->items[j];

		items[j] = (struct signal){column->label, SIGNAL_TIME, layout->stamps.rate_hz};
		if (column->role == COLUMN_VALUES)
			items[j].kind = SIGNAL_SAMPLES;
		else if (column->role == COLUMN_TEXT || column->format.clock)
			items[j].kind = SIGNAL_NONE;
	}
	return signal_choose(&signals, feed, &layout->column);
}

/* Finds a tag such as "ECG:" that most rows have in a column, by Boyer and Moore's vote. */
static struct span find_tag(struct table *table, const struct columns *columns, size_t column)
{
	struct span tag = span_of("");

	for (size_t row = 0, next = columns->first_line, lead = 0; row < columns->rows; row++) {
		const struct span cell = cell_at(table_next_row(table, &next)->cells, column);

		if (lead == 0)
			tag = cell;
		lead = span_equals(cell, tag) ? lead + 1 : lead - 1;
	}
	return (tag.length > 0 && span_end(tag)[-1] == ':') || label_of(tag).ecg ? tag
	                                                                         : span_of("");
}

bool layout_make(struct table *table, const struct columns *columns, size_t names,
                 struct feed *feed, struct layout *layout)
{
	if (table->dialect.doubt == DOUBT_PAIRS && columns->count == 2 &&
	    feed->request->column == NULL &&
	    are_pairs_numbers(&table->lines[columns->first_line], columns->items, names, feed)) {
		layout->separator = ';';
		layout->format.mark = ',';
		layout->most_cells = 1;
		return true;
	}
	if (!choose_column(&(struct candidates){table, columns}, feed, layout))
		return false;
	layout->separator = table->dialect.separator;
	layout->format = columns->items[layout->column].format;
	layout->stamp_format = columns->items[layout->stamps.column].format;
	layout->most_cells = names > columns->count ? names : columns->count;
	layout->least_cells = table->width;
	while (layout->least_cells > layout->column + 1 &&
	       table->kinds[layout->least_cells - 1] != CELL_NUMBER)
		layout->least_cells--;
	if (layout->column > 0 && table->kinds[layout->column - 1] == CELL_TEXT)
		layout->tag = find_tag(table, columns, layout->column - 1);
	return true;
}
