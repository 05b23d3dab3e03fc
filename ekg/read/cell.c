#include "ekg/read/cell.h"

#include "ekg/read/number.h"
#include "text/fields.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static const double day_seconds = 86400;

enum { most_shown_bytes = 40 };

static bool starts_with(struct span text, const char *start)
{
	const size_t length = strlen(start);

	return text.length >= length && strncasecmp(text.text, start, length) == 0;
}

bool cell_is_error(struct span text)
{
	static const char *const errors[] = {"#N/A",    "#NV",   "#DIV/0!", "#NUM!",
	                                     "#VALUE!", "#REF!", "#NAME?",  "#NULL!"};

	for (size_t i = 0; i < sizeof errors / sizeof errors[0]; i++)
		if (starts_with(text, errors[i]))
			return true;
	return false;
}

static bool is_missing(struct span cell)
{
	static const char *const words[] = {"nan",  "-nan", "+nan",     "na",        "n/a",
	                                    "#n/a", "null", "none",     "-",         "inf",
	                                    "-inf", "+inf", "infinity", "-infinity", "-nan(ind)"};

	for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
		if (cell.length == strlen(words[i]) && starts_with(cell, words[i]))
			return true;
	return false;
}

bool cell_line_is_idle(struct span line)
{
	line = span_trim(line);
	return line.length == 0 || line.text[0] == '%' ||
	       (line.text[0] == '/' && starts_with(line, "//")) ||
	       (line.text[0] == '#' && !cell_is_error(line));
}

bool cell_line_has_number(struct span line)
{
	if (cell_line_is_idle(line))
		return false;
	for (size_t i = 0; i < line.length; i++)
		if (line.text[i] >= '0' && line.text[i] <= '9')
			return true;
	return cell_kind(span_trim(line)) == CELL_NUMBER;
}

static struct span without_comment(struct span line)
{
	const char *const hash = memchr(line.text, '#', line.length);

	if (hash == NULL || hash == line.text || !span_is_blank(hash[-1]))
		return line;

	const struct span before = span_trim((struct span){line.text, (size_t)(hash - line.text)});
	const struct span after = {hash, line.length - (size_t)(hash - line.text)};
	const bool follows_number = before.length > 0 && before.text[before.length - 1] >= '0' &&
	                            before.text[before.length - 1] <= '9';

	if (follows_number && !cell_is_error(after))
		line.length = (size_t)(hash - line.text) - 1;
	return line;
}

void cell_split(struct span line, char separator, struct cells *cells)
{
	struct fields fields = {.rest = without_comment(line), .separator = separator};
	struct field field;

	cells->count = 0;
	while (cells->count <= cell_most_columns && fields_next(&fields, &field)) {
		struct span cell = field.span;

		if (separator == ' ' && cell.length >= 2 && cell.text[cell.length - 1] == ',')
			cell.length--;
		if (cell.length >= 2 && cell.text[0] == '\'' && cell.text[cell.length - 1] == '\'')
			cell = (struct span){cell.text + 1, cell.length - 2};
		cells->items[cells->count++] = span_trim(cell);
	}
}

struct span cell_at(const struct cells *cells, size_t column)
{
	return column < cells->count ? cells->items[column] : (struct span){"", 0};
}

int cell_shown_length(struct span text)
{
	return text.length < most_shown_bytes ? (int)text.length : most_shown_bytes;
}

bool cell_row_is_empty(const struct cells *cells)
{
	for (size_t i = 0; i < cells->count; i++)
		if (cells->items[i].length > 0)
			return false;
	return true;
}

/* A printed list has brackets at its ends, and rdsamp puts them around a time of day. */
static struct span without_brackets(struct span cell)
{
	if (cell.length > 1 && cell.text[0] == '[')
		cell = (struct span){cell.text + 1, cell.length - 1};
	if (cell.length > 1 && cell.text[cell.length - 1] == ']')
		cell.length--;
	return span_trim(cell);
}

bool cell_number(struct span cell, char *mark, double *value)
{
	cell = without_brackets(cell);
	if (*mark == '\0' && memchr(cell.text, '.', cell.length) != NULL)
		*mark = '.';
	if (*mark == '\0' && memchr(cell.text, ',', cell.length) != NULL)
		*mark = ',';

	const char other = *mark == '.' ? ',' : '.';

	if (number_parse(cell, *mark == ',' ? ',' : '.', value))
		return true;
	if (number_parse(cell, other, value)) {
		*mark = other;
		return true;
	}
	*value = NAN;
	return cell.length == 0 || is_missing(cell);
}

bool cell_clock(struct span cell, double previous, double *seconds)
{
	if (!number_parse_clock(without_brackets(cell), seconds))
		return false;
	if (!isnan(previous))
		*seconds += day_seconds * round((previous - *seconds) / day_seconds);
	return true;
}

enum cell_kind cell_kind(struct span cell)
{
	char mark = '.';
	double value;

	if (cell.length == 0)
		return CELL_EMPTY;
	if (cell_number(cell, &mark, &value))
		return CELL_NUMBER;
	return cell_clock(cell, NAN, &value) ? CELL_CLOCK : CELL_TEXT;
}
