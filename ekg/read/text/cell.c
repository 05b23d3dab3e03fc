#include "ekg/read/text/cell.h"

#include "ekg/read/number.h"
#include "ekg/read/text/daytime.h"
#include "text/fields.h"

#include <fnmatch.h>
#include <math.h>
#include <stdio.h>

static const double day_seconds = 86400;

enum { most_shown_bytes = 40 };

static const char missing_words[] =
    "|nan|-nan|+nan|na|n/a|#n/a|null|none|-|inf|-inf|+inf|infinity|-infinity|-nan(ind)";

bool cell_is_error(struct span text)
{
	return span_is_listed(span_take_until(&text, ",;| \t"),
	                      "#N/A|#NV|#DIV/0!|#NUM!|#VALUE!|#REF!|#NAME?|#NULL!");
}

bool cell_line_is_idle(struct span line)
{
	line = span_trim(line);
	return line.length == 0 || line.text[0] == '%' || span_starts_with(line, "//") ||
	       (line.text[0] == '#' && !cell_is_error(line));
}

struct span cell_uncommented(struct span line)
{
	if (cell_line_is_idle(line))
		while (line.length > 0 && span_is_one_of(line.text[0], "#%/ "))
			line = span_after(line, 1);
	return line;
}

/* A comment may follow a number and a blank.  Elsewhere # is part of a name, as in "Sample #". */
static struct span without_comment(struct span line)
{
	const char *const hash = memchr(line.text, '#', line.length);

	if (hash == NULL || hash == line.text || !span_is_blank(hash[-1]))
		return line;

	const struct span before = span_trim(span_between(line.text, hash));

	return before.length > 0 && span_is_digit(span_end(before)[-1]) &&
	               !cell_is_error(span_between(hash, span_end(line)))
	           ? span_between(line.text, hash - 1)
	           : line;
}

struct cells cell_split(struct span line, char separator, struct span room[cell_room])
{
	struct fields fields = {.rest = without_comment(line), .separator = separator};
	struct field field;
	size_t count = 0;

	while (count < cell_room && fields_next(&fields, &field)) {
		struct span cell = field.span;

		if (separator == ' ' && cell.length >= 2 && span_end(cell)[-1] == ',')
			cell.length--;
		if (cell.length >= 2 && cell.text[0] == '\'' && span_end(cell)[-1] == '\'')
			cell = (struct span){cell.text + 1, cell.length - 2};
		room[count++] = span_trim(cell);
	}
	return (struct cells){room, count};
}

size_t cell_count(struct cells cells, enum cell_kind kind)
{
	size_t count = 0;

	for (size_t i = 0; i < cells.count; i++)
		count += cell_kind(cells.items[i]) == kind;
	return count;
}

bool cell_all_empty(struct cells cells)
{
	for (size_t i = 0; i < cells.count; i++)
		if (cells.items[i].length > 0)
			return false;
	return true;
}

bool cell_matches(struct span text, const char *pattern)
{
	char start[1024];

	snprintf(start, sizeof start, "%.*s", (int)text.length, text.text);
	return fnmatch(pattern, start, 0) == 0;
}

bool cell_has_digit(struct span text)
{
	span_take_until(&text, "0123456789");
	return text.length > 0;
}

int cell_shown_length(struct span text)
{
	return text.length < most_shown_bytes ? (int)text.length : most_shown_bytes;
}

bool cell_value(struct span cell, struct cell_format format, double previous, double *value)
{
	/* A printed list has brackets at its ends, and rdsamp puts them around a time of day. */
	if (cell.length > 1 && cell.text[0] == '[')
		cell = span_trim(span_after(cell, 1));
	if (cell.length > 1 && span_end(cell)[-1] == ']')
		cell = span_trim((struct span){cell.text, cell.length - 1});
	*value = format.clock ? daytime_parse(cell) : number_parse(cell, format.mark);
	if (format.clock && !isnan(previous))
		*value += day_seconds * round((previous - *value) / day_seconds);
	return !isnan(*value) || span_is_listed(cell, missing_words);
}

enum cell_kind cell_kind(struct span cell)
{
	double value;

	if (cell.length == 0)
		return CELL_EMPTY;
	if (cell_value(cell, (struct cell_format){.clock = false}, NAN, &value))
		return CELL_NUMBER;
	return cell_value(cell, (struct cell_format){.clock = true}, NAN, &value) ? CELL_CLOCK
	                                                                          : CELL_TEXT;
}
