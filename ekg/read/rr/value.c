#include "ekg/read/rr/value.h"

#include "ekg/read/text/cell.h"
#include "text/words.h"

#include <math.h>
#include <stdio.h>

/* From 300 down to 15 bpm. */
static const double shortest_seconds = 0.2;
static const double longest_seconds = 4;

double rr_value_unit(double value)
{
	if (value >= shortest_seconds && value <= longest_seconds)
		return 1;
	return value >= 1000 * shortest_seconds && value <= 1000 * longest_seconds ? 0.001 : 0;
}

bool rr_value_read(struct span cell, double unit, double *value)
{
	const char *const symbol = unit < 1 ? "ms" : "s";
	const size_t length = cell.length - strlen(symbol);

	if (cell.length > strlen(symbol) && span_is_digit(cell.text[0]) &&
	    span_is(span_after(cell, length), symbol))
		cell = span_trim((struct span){cell.text, length});
	if (!cell_value(cell, (struct cell_format){.clock = false}, NAN, value))
		return false;
	/* Among milliseconds, the mark in 1,023 or 1.023 divides the thousands. */
	if (unit < 1 && cell.length == 5 && *value >= 1 && span_is_one_of(cell.text[1], ".,"))
		*value = round(1000 * *value);
	return true;
}

bool rr_value_is_several(struct span cell, double unit)
{
	size_t count = 0;
	double value;

	/* "792 836" reads as one number too, with its thousands apart. */
	if (rr_value_read(cell, unit, &value) && !(value * unit > 1000 * shortest_seconds))
		return false;
	for (; cell.length > 0; cell = span_after(cell, cell.length > 0))
		count += rr_value_read(span_take_until(&cell, " |;,/"), unit, &value) &&
		         rr_value_unit(value) == unit;
	return count > 1;
}

bool rr_value_is_heading(struct span cell)
{
	/* "duration" is Polar Flow's, and "HRData" opens the intervals in Polar's .hrm files. */
	static const char *const names[] = {
	    "rr", "rri", "rr interval", "rr intervals", "ibi",      "interbeat interval",
	    "nn", "nni", "nn interval", "nn intervals", "duration", "hrdata"};

	for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
		const char *const name = names[i];
		char patterns[128];

		snprintf(patterns, sizeof patterns, "%s|%s s|%s sec*|%s ms*|%s milli*", name, name,
		         name, name, name);
		if (words_are(cell, patterns))
			return true;
	}
	return false;
}
