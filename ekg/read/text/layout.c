#include "ekg/read/text/layout.h"

/* The whole parts of numbers that span less than this are too coarse to show an ECG. */
static const double least_whole_range = 20;

/*
 * The reading is taken that does the least harm if it is wrong: a first column with a wide range
 * could do for the one number too, and one with a narrow range hardly changes a second.
 */
bool layout_joins_pairs(const struct columns *columns, size_t names, struct reading *reading)
{
	const struct table_line *const line = &columns->table->lines[columns->header];
	const struct column *const two = columns->items;
	const bool numbers = two[0].highest - two[0].lowest < least_whole_range;

	if (columns->table->dialect.doubt != DOUBT_PAIRS || columns->count != 2 ||
	    reading->request->column != NULL)
		return false;
	/* Two names settle it, but "ECG, mV" is one.  So do a time, and a switch as the second. */
	if ((names == 2 &&
	     (two[1].label.ecg || two[0].label.voltage_unit || !two[1].label.voltage_unit)) ||
	    two[0].role != COLUMN_VALUES || two[1].role != COLUMN_VALUES ||
	    two[1].highest - two[1].lowest <= 1)
		return false;
	warnings_add(&reading->warnings, line->number,
	             "'%.*s' is taken for %s; -c or --decimal-comma settles it",
	             cell_shown_length(line->text), line->text.text,
	             numbers ? "one number" : "two columns");
	return numbers;
}

struct layout layout_of_pairs(void)
{
	return (struct layout){.dialect.separator = ';', .most_cells = 1, .format.mark = ','};
}

void layout_list(const struct columns *columns, double rate_hz, struct signal *signals)
{
	for (size_t j = 0; j < columns->count; j++) {
		const struct column *const column = &columns->items[j];
		const bool still =
		    column->rises == column->rises_by_one && column->highest - column->lowest <= 1;

		signals[j] = (struct signal){column->label, SIGNAL_TIME, still, rate_hz};
		if (column->role == COLUMN_TEXT || column->role == COLUMN_STRANGE_TIME ||
		    column->format.clock)
			signals[j].kind = SIGNAL_NONE;
		else if (column->role == COLUMN_VALUES)
			signals[j].kind = SIGNAL_SAMPLES;
	}
}

struct layout layout_of_column(const struct columns *columns, size_t names, size_t column)
{
	const struct table *const table = columns->table;
	struct layout layout = {.dialect = table->dialect,
	                        .least_cells = table->width,
	                        .most_cells = names > columns->count ? names : columns->count,
	                        .column = column,
	                        .format = columns->items[column].format};

	while (layout.least_cells > column + 1 &&
	       table->kinds[layout.least_cells - 1] != CELL_NUMBER)
		layout.least_cells--;
	return layout;
}
