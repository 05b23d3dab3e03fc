/* Chooses the column, and makes the plan by which all rows are read. */
#include "ekg/read/text/steps.h"

/* The whole parts of numbers that span less than this are too coarse to show an ECG. */
static const double least_whole_range = 20;

/*
 * Returns whether lines such as 12,5, which fit both readings, are one number.  The reading is
 * taken that does the least harm if it is wrong: a first column with a wide range could do for the
 * one number too, and one with a narrow range hardly changes a second.
 */
static bool are_pairs_numbers(const struct survey *survey)
{
	const struct table_line *const line = &survey->table.lines[survey->header];
	const struct column *const two = survey->columns;
	const bool numbers = two[0].highest - two[0].lowest < least_whole_range;

	/* Two names settle it, but "ECG, mV" is one.  So do a time, and a switch as the second. */
	if ((survey->names == 2 &&
	     (two[1].label.ecg || two[0].label.voltage_unit || !two[1].label.voltage_unit)) ||
	    two[0].role != COLUMN_VALUES || two[1].role != COLUMN_VALUES ||
	    two[1].highest - two[1].lowest <= 1)
		return false;
	feed_warn(
	    survey->feed, line->number, "'%.*s' is taken for %s; -c or --decimal-comma settles it",
	    cell_shown_length(line->text), line->text.text, numbers ? "one number" : "two columns");
	return numbers;
}

static bool choose_column(struct survey *survey)
{
	struct signal items[cell_most_columns];
	struct signals signals = {items, survey->count, "column", columns_preview,
	                          .context = survey};

	for (size_t j = 0; j < survey->count; j++) {
		const struct column *const column = &survey->columns[j];
		const bool still =
		    column->rises == column->rises_by_one && column->highest - column->lowest <= 1;

		items[j] = (struct signal){column->label, SIGNAL_TIME, still, survey->rate_hz};
		if (column->role == COLUMN_TEXT || column->format.clock)
			items[j].kind = SIGNAL_NONE;
		else if (column->role == COLUMN_VALUES)
			items[j].kind = SIGNAL_SAMPLES;
	}
	if (!signal_choose(&signals, survey->feed))
		return false;
	survey->layout.column = signals.chosen;
	return true;
}

/* Finds a tag such as "ECG:" that most rows have in a column, by Boyer and Moore's vote. */
static struct span find_tag(struct survey *survey, size_t column)
{
	struct span tag = span_of("");

	for (size_t row = 0, next = survey->header, lead = 0; row < survey->rows; row++) {
		const struct span cell =
		    cell_at(table_next_row(&survey->table, &next)->cells, column);

		if (lead == 0)
			tag = cell;
		lead = span_equals(cell, tag) ? lead + 1 : lead - 1;
	}
	return cell_matches(tag, "*:") || label_of(tag).ecg ? tag : span_of("");
}

bool layout_make(struct survey *survey)
{
	const struct table *const table = &survey->table;
	struct layout *const layout = &survey->layout;

	if (table->dialect.doubt == DOUBT_PAIRS && survey->count == 2 &&
	    survey->feed->request.column == NULL && are_pairs_numbers(survey)) {
		*layout = (struct layout){layout->stamps, ';', .most_cells = 1, .format.mark = ','};
		return feed_begin(survey->feed, survey->rate_hz);
	}
	if (!choose_column(survey))
		return false;
	layout->separator = table->dialect.separator;
	layout->format = survey->columns[layout->column].format;
	layout->most_cells = survey->names > survey->count ? survey->names : survey->count;
	layout->least_cells = table->width;
	while (layout->least_cells > layout->column + 1 &&
	       table->kinds[layout->least_cells - 1] != CELL_NUMBER)
		layout->least_cells--;
	if (layout->column > 0 && table->kinds[layout->column - 1] == CELL_TEXT)
		layout->tag = find_tag(survey, layout->column - 1);
	return true;
}
