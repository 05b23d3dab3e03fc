#include "ekg/read/text/names.h"

#include "ekg/read/number.h"
#include "text/words.h"

/* Comments may stand between the names and the samples, but not many. */
static const size_t most_lines_above = 4;

/* A line of the header, with a cell for each name. */
struct heading {
	size_t count;
	struct span items[cell_room];
};

static bool is_bracketed(struct span cell)
{
	return cell.length > 0 && span_is_one_of(cell.text[0], "([");
}

/* Where spaces separate, "time (s)" is still one name, and in an aligned header so is "lead I". */
static struct heading join(struct cells cells, char separator, bool aligned)
{
	struct heading heading = {0};

	for (size_t i = 0; i < cells.count; i++) {
		struct span *const last = &heading.items[heading.count - (i > 0)];
		const struct span cell = cells.items[i];

		if (i > 0 && separator == ' ' &&
		    ((is_bracketed(cell) && !is_bracketed(*last)) ||
		     (aligned && cell.text == span_end(*last) + 1)))
			*last = span_between(last->text, span_end(cell));
		else
			heading.items[heading.count++] = cell;
	}
	while (heading.count > 0 && heading.items[heading.count - 1].length == 0)
		heading.count--;
	return heading;
}

/* "Duration: 12 s" has as many words as three names have. */
static bool is_setting(const struct table *table, const struct table_line *line)
{
	return (line->cells.count == 1 || table->dialect.separator == ' ' ||
	        cell_matches(cell_at(line->cells, 0), "*[:=]")) &&
	       cell_matches(line->text, "*[:=]*[0-9]*");
}

/* Returns whether the line has a cell for each column. */
static bool fit(const struct table *table, const struct table_line *line, struct heading *heading)
{
	const size_t width = table->width;

	*heading = join(line->cells, table->dialect.separator, false);
	if (is_setting(table, line))
		return false;
	if (heading->count == width || width == 1 || span_has(line->text, '{'))
		return heading->count == width && !span_has(line->text, '{');
	if (heading->count > width && table->dialect.separator != ' ')
		return true;
	/* A header may have a separator of its own, as NumPy lets it. */
	for (const char *separator = table->dialect.colons ? ":,;\t| " : dialect_separators;
	     *separator != '\0'; separator++) {
		struct span room[cell_room];
		const struct cells cells =
		    cell_split(cell_uncommented(line->text), *separator, room);
		const struct heading own =
		    join(cells, *separator, join(cells, *separator, false).count > width);

		if (own.count == width) {
			*heading = own;
			return true;
		}
	}
	return false;
}

static bool is_unit(struct span cell)
{
	const struct label label = label_of(cell);
	const bool one_word = strpbrk(label.name, " _([") == NULL;

	return is_bracketed(cell) || words_have(cell, "hh|mmm|units") ||
	       ((one_word || span_is_digit(label.name[0])) && label.time_unit != NULL) ||
	       (one_word &&
	        (label.voltage_unit != NULL || words_have(cell, "unit|adu|adc|counts|nu|au|mmhg")));
}

static bool names_time_or_ecg(const struct table_line *line)
{
	const struct label label = label_of(line->text);

	return label.time || label.ecg;
}

/* Most cells of a row of units are known ones; below a line that is plainly names, one will do. */
static bool has_units(const struct table *table, const struct table_line *line,
                      const struct heading *heading)
{
	size_t units = 0, filled = 0;
	struct heading above;

	for (size_t i = 0; i < heading->count; i++) {
		units += is_unit(heading->items[i]);
		filled += heading->items[i].length > 0;
	}
	return 2 * units > filled ||
	       (units > 0 && line > table->lines && !names_time_or_ecg(line) &&
	        names_time_or_ecg(line - 1) && fit(table, line - 1, &above));
}

/* Rules such as ----- name nothing.  Nor do "Sample Rate,250 Hz", a setting, or a bad row. */
static bool may_name(const struct table *table, const struct table_line *line, bool wanted)
{
	const struct cells cells = line->cells;

	if (!words_have(line->text, "*") || cell_matches(cell_at(cells, 1), "[0-9]* samples") ||
	    (cells.count == 2 && cell_matches(cells.items[1], "[0-9]*") &&
	     words_have(cells.items[0], "*rate|*freq*|fs")))
		return false;
	/* Above a lone column any line fits, but one with a setting or a number is a remark,
	 * unless -c asks for a name. */
	if (table->width == 1 && !wanted)
		return !cell_matches(line->text, "*[:=,;|\t]*") &&
		       !cell_matches(line->text, "* [0-9]*");
	return line->good == 0 || !cell_has_digit(line->text) || names_time_or_ecg(line);
}

/* Looks upwards from the samples for a row of names, and for a row of units on the way. */
static void find_rows(const struct table *table, size_t header, bool wanted, struct heading *names,
                      struct heading *units)
{
	for (size_t tried = 0; header-- > 0 && tried < most_lines_above;) {
		const struct table_line *const line = &table->lines[header];
		const bool comment = cell_line_is_idle(line->text);

		if (!may_name(table, line, wanted))
			continue;
		tried++;

		const bool fits = fit(table, line, names);

		/* A row of units may leave its last cells empty. */
		if (units->count == 0 && (fits || (!comment && names->count < table->width)) &&
		    has_units(table, line, names))
			*units = *names;
		else if (fits)
			return;
		else if (!comment)
			break;
	}
	*names = *units;
	units->count = 0;
}

/* Finds a list such as ["n", "ECG"] with a string for each column, as OpenSignals writes it. */
static void find_list(const struct table *table, size_t header, struct heading *names)
{
	for (struct span rest = span_between(table->bytes, table->lines[header].text.text);
	     span_take_until(&rest, "["), span_take(&rest, "[");) {
		names->count = cell_split(span_take_until(&rest, "[]"), ',', names->items).count;
		if (names->count == table->width && cell_kind(names->items[0]) == CELL_TEXT)
			return;
	}
	names->count = 0;
}

/* LabChart has a key, and then a cell for each channel.  Those are the last columns. */
static void find_keyed_row(const struct table *table, size_t header, const char *key,
                           struct heading *heading)
{
	for (const struct table_line *line = table->lines; line < table->lines + header; line++) {
		const struct heading row = join(line->cells, table->dialect.separator, false);

		if (row.count > 1 && row.count <= table->width + 1 && span_is(row.items[0], key))
			for (size_t j = heading->count = table->width, i = row.count; j-- > 0;)
				heading->items[j] = i > 1 ? row.items[--i] : span_of("");
	}
}

/* Whether the first column numbers the rows from 0 or 1. */
static bool starts_with_index(const struct table *table, size_t header)
{
	return header + 1 < table->count &&
	       number_value(cell_at(table->lines[header + 1].cells, 0)) ==
	           number_value(cell_at(table->lines[header].cells, 0)) + 1;
}

/* The unit of a lone column may stand anywhere, but a bare V may be a version or a lead. */
static const char *find_lone_unit(const struct table *table, size_t header)
{
	const char *unit = NULL;

	while (unit == NULL && header-- > 0)
		if (words_have(table->lines[header].text, "unit*|*volt*|mv|uv|µv|μv|\265v"))
			unit = label_of(table->lines[header].text).voltage_unit;
	return unit;
}

/* A tag such as "ECG:" or ">ecg:" names the column after it, if the header does not. */
static void name_by_tags(const struct table *table, struct names *names)
{
	for (size_t j = 0; j + 1 < table->width; j++) {
		struct span tag = table->tags[j];

		if (tag.length == 0 || names->labels[j + 1].name[0] != '\0')
			continue;
		span_take(&tag, ">");
		names->labels[j + 1] = label_of(span_take_until(&tag, ":="));
	}
}

bool names_find(const struct table *table, size_t header, const struct recording_request *request,
                struct names *names)
{
	const bool wanted = request->column != NULL;
	struct heading row = {0}, units = {0}, above = {0};
	size_t shift = 0;

	find_keyed_row(table, header, "ChannelTitle=", &row);
	find_keyed_row(table, header, "Range=", &units);
	if (row.count == 0)
		find_rows(table, header, wanted, &row, &units);
	if (row.count == 0 && table->width > 1)
		find_list(table, header, &row);
	if (row.count == 0 && header > 0 && may_name(table, &table->lines[header - 1], wanted))
		fit(table, &table->lines[header - 1], &above);
	if (above.count > 1 && above.count < table->width &&
	    table->dialect.doubt == DOUBT_FRACTIONS && !wanted)
		return error_set(
		    table->error, header,
		    "the header has too few names for %zu columns; save decimal commas "
		    "with another separator",
		    table->width);
	/* R writes no name above the row numbers that it puts first. */
	if (above.count > 0 && above.count + 1 == table->width && table->dialect.separator != ',' &&
	    starts_with_index(table, header)) {
		row = above;
		shift = 1;
	}
	names->count = row.count + shift;
	for (size_t j = shift; j < names->count && j < cell_most_columns; j++)
		names->labels[j] = label_make(row.items[j - shift],
		                              j < units.count ? units.items[j] : span_of(""));
	name_by_tags(table, names);
	if (table->width == 1 && names->labels[0].voltage_unit == NULL)
		names->labels[0].voltage_unit = find_lone_unit(table, header);
	return true;
}
