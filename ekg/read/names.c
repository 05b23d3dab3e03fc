#include "ekg/read/names.h"

#include <ctype.h>
#include <string.h>

/* Comments may stand between the names and the samples, but not many. */
static const size_t most_lines_above = 4;

static bool is_bracketed(struct span cell)
{
	return cell.length > 0 && (cell.text[0] == '(' || cell.text[0] == '[');
}

/* Blank lines, empty rows and rules such as ----- have none. */
static bool has_words(struct span line)
{
	for (size_t i = 0; i < line.length; i++)
		if (isalnum((unsigned char)line.text[i]) || (unsigned char)line.text[i] >= 0x80)
			return true;
	return false;
}

/* Where spaces separate, "time (s)" is still one name, and in an aligned header so is "lead I". */
static void join_words(struct cells *cells, bool aligned)
{
	size_t kept = 0;

	for (size_t i = 0; i < cells->count; i++) {
		struct span *const last = &cells->items[kept > 0 ? kept - 1 : 0];
		const struct span cell = cells->items[i];

		if (kept > 0 && (aligned ? cell.text == last->text + last->length + 1
		                         : is_bracketed(cell) && !is_bracketed(*last)))
			last->length = (size_t)(cell.text - last->text) + cell.length;
		else
			cells->items[kept++] = cell;
	}
	cells->count = kept;
}

static void split_header(struct span line, char separator, struct cells *cells)
{
	while (line.length > 0 && strchr("#%/ ", line.text[0]) != NULL)
		line = (struct span){line.text + 1, line.length - 1};
	cell_split(line, separator, cells);
	if (separator == ' ')
		join_words(cells, false);
	while (cells->count > 0 && cells->items[cells->count - 1].length == 0)
		cells->count--;
}

/* Splits the line into a name for each column.  A header may have a separator of its own. */
static bool split_names(struct span line, const struct dialect *dialect, struct cells *cells)
{
	const char separators[] = {dialect->separator, ',', ';', '\t', ' '};

	if (memchr(line.text, '{', line.length) != NULL)
		return false;
	for (size_t i = 0; i < sizeof separators; i++) {
		split_header(line, separators[i], cells);
		if (separators[i] == ' ' && cells->count > dialect->width && dialect->width > 1)
			join_words(cells, true);
		if (cells->count == dialect->width ||
		    (i == 0 && separators[i] != ' ' && dialect->width > 1 &&
		     cells->count > dialect->width))
			return true;
		if (dialect->width == 1)
			break;
	}
	return false;
}

static bool is_unit(struct span cell)
{
	const bool one_word = memchr(cell.text, ' ', cell.length) == NULL &&
	                      memchr(cell.text, '_', cell.length) == NULL &&
	                      memchr(cell.text, '(', cell.length) == NULL &&
	                      memchr(cell.text, '[', cell.length) == NULL;

	return is_bracketed(cell) ||
	       (cell.length > 0 && isdigit((unsigned char)cell.text[0]) &&
	        label_time_unit(cell) != NULL) ||
	       label_has_word(cell, "hh mmm") ||
	       (one_word && (label_time_unit(cell) != NULL || label_voltage_unit(cell) != NULL ||
	                     label_has_word(cell, "unit units adu adc counts nu au mmhg")));
}

static bool are_units(const struct cells *cells)
{
	size_t units = 0;
	size_t others = 0;

	for (size_t i = 0; i < cells->count; i++) {
		if (is_unit(cells->items[i]))
			units++;
		else
			others += cells->items[i].length > 0;
	}
	return units > others;
}

/* Finds a list such as ["n", "ECG"] that has a string for each column. */
static bool split_list(struct span line, size_t width, struct cells *cells)
{
	const char *const end = line.text + line.length;
	const char *open = NULL;

	for (const char *at = line.text; at < end; at++) {
		if (*at == '[') {
			open = at + 1;
		} else if (*at == ']' && open != NULL) {
			cell_split((struct span){open, (size_t)(at - open)}, ',', cells);
			if (cells->count == width && cell_kind(cells->items[0]) == CELL_TEXT)
				return true;
			open = NULL;
		}
	}
	return false;
}

/* "Sample Rate,250 Hz" has two cells, but names no columns. */
static bool states_rate(struct span line, char separator)
{
	struct cells cells;

	split_header(line, separator, &cells);
	return cells.count == 2 && isdigit((unsigned char)cells.items[1].text[0]) &&
	       label_has_word(cells.items[0], "*rate *freq* fs");
}

static void find_rows(struct lines preamble, const struct dialect *dialect, struct cells *names,
                      struct cells *units)
{
	size_t tried = 0;

	for (size_t i = preamble.count; i-- > 0 && tried < most_lines_above;) {
		const struct span line = preamble.items[i];

		if (!has_words(line) || states_rate(line, dialect->separator))
			continue;
		tried++;
		if (split_names(line, dialect, names)) {
			if (units->count > 0 || !are_units(names))
				return;
			*units = *names;
		} else if (!cell_line_is_idle(line)) {
			/* A row of units may leave its last cells empty. */
			split_header(line, dialect->separator, names);
			if (units->count > 0 || !are_units(names))
				break;
			*units = *names;
		}
	}
	*names = *units;
	units->count = 0;
}

size_t names_find(struct lines preamble, const struct dialect *dialect, struct choice *columns)
{
	struct cells names = {0};
	struct cells units = {0};

	find_rows(preamble, dialect, &names, &units);
	for (size_t i = 0; names.count == 0 && dialect->width > 1 && i < preamble.count; i++)
		if (!split_list(preamble.items[i], dialect->width, &names))
			names.count = 0;
	for (size_t j = 0; j < cell_most_columns && (j < dialect->width || j < names.count); j++)
		columns[j].label = label_make(cell_at(&names, j), cell_at(&units, j));
	return names.count;
}

bool names_fall_short(struct lines lines, const struct dialect *dialect)
{
	const struct span row = lines.items[dialect->first];
	struct cells cells;

	if (dialect->first == 0 || dialect->separator != ',' ||
	    memchr(row.text, '.', row.length) != NULL)
		return false;
	split_header(lines.items[dialect->first - 1], ',', &cells);
	return cells.count > 1 && cells.count < dialect->width;
}
