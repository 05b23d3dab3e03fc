#include "ekg/read/dialect.h"

#include "ekg/read/number.h"
#include "ekg/read/separator.h"

#include <string.h>

/* Enough to outvote junk, and few enough to try every separator on them. */
enum { most_witnesses = 64 };

struct witnesses {
	size_t count;
	struct span items[most_witnesses];
};

/* Takes lines evenly from the later half of those that may hold samples. */
static void call_witnesses(struct lines lines, struct witnesses *witnesses)
{
	size_t total = 0;
	size_t seen = 0;

	for (size_t i = 0; i < lines.count; i++)
		total += cell_line_has_number(lines.items[i]);

	const size_t stride = total / 2 / most_witnesses + 1;

	witnesses->count = 0;
	for (size_t i = 0; i < lines.count && witnesses->count < most_witnesses; i++)
		if (cell_line_has_number(lines.items[i]) && seen++ >= total / 2 &&
		    (total - seen) % stride == 0)
			witnesses->items[witnesses->count++] = lines.items[i];
}

static size_t count_kind(const struct cells *cells, enum cell_kind kind)
{
	size_t count = 0;

	for (size_t i = 0; i < cells->count; i++)
		count += cell_kind(cells->items[i]) == kind;
	return count;
}

/* Finds a line with more numbers than a table may have columns. */
static bool find_long_line(struct lines lines, bool decimal_comma, struct dialect *dialect)
{
	for (size_t i = 0; i < lines.count; i++) {
		struct cells cells;

		if (lines.items[i].length < (size_t)2 * cell_most_columns ||
		    cell_line_is_idle(lines.items[i]))
			continue;
		dialect->separator =
		    separator_find((struct lines){&lines.items[i], 1}, decimal_comma);
		cell_split(lines.items[i], dialect->separator, &cells);
		if (cells.count > cell_most_columns &&
		    count_kind(&cells, CELL_NUMBER) > cell_most_columns / 2) {
			dialect->one_line = true;
			dialect->first = i;
			return true;
		}
	}
	return false;
}

static void find_kinds(const struct witnesses *witnesses, struct dialect *dialect)
{
	unsigned char votes[cell_most_columns][CELL_KINDS] = {0};
	size_t rows = 0;

	for (size_t i = 0; i < witnesses->count; i++) {
		struct cells cells;

		cell_split(witnesses->items[i], dialect->separator, &cells);
		if (count_kind(&cells, CELL_NUMBER) + count_kind(&cells, CELL_CLOCK) == 0)
			continue;
		rows++;
		for (size_t j = 0; j < cells.count && j < cell_most_columns; j++)
			votes[j][cell_kind(cells.items[j])]++;
	}
	for (size_t j = 0; j < cell_most_columns; j++) {
		enum cell_kind best = CELL_NUMBER;
		size_t present = votes[j][CELL_EMPTY];

		for (enum cell_kind kind = CELL_NUMBER; kind < CELL_KINDS; kind++) {
			present += votes[j][kind];
			best = votes[j][kind] > votes[j][best] ? kind : best;
		}
		if (2 * present <= rows)
			break;
		dialect->kinds[j] = votes[j][best] > 0 ? best : CELL_EMPTY;
		if (dialect->kinds[j] != CELL_EMPTY)
			dialect->width = j + 1;
	}
}

bool dialect_split_row(const struct dialect *dialect, struct span line, struct cells *cells)
{
	bool any = false;

	if (cell_line_is_idle(line))
		return false;
	cell_split(line, dialect->separator, cells);
	for (size_t j = 0; j < dialect->width; j++) {
		const enum cell_kind kind = cell_kind(cell_at(cells, j));

		if (dialect->kinds[j] == CELL_TEXT || dialect->kinds[j] == CELL_EMPTY)
			continue;
		if (j >= cells->count || (kind != CELL_EMPTY && kind != dialect->kinds[j]))
			return false;
		any = any || kind != CELL_EMPTY;
	}
	return any;
}

/* Whether it is what pandas writes above an index and unnamed columns: ",0,1". */
static bool numbers_the_columns(const struct cells *cells)
{
	for (size_t j = 1; j < cells->count; j++) {
		double value;

		if (!number_parse(cells->items[j], '.', &value) || value != (double)(j - 1))
			return false;
	}
	return cells->count > 1 && cells->items[0].length == 0;
}

/* Above the first numbers, "-,-" says that the columns have no units. */
static bool is_only_dashes(const struct cells *cells)
{
	for (size_t j = 0; j < cells->count; j++)
		if (cells->items[j].length > 0 && !span_is(cells->items[j], "-"))
			return false;
	return cells->count > 1;
}

static bool looks_like_row(const struct dialect *dialect, struct lines lines, size_t index)
{
	struct cells cells;

	return dialect_split_row(dialect, lines.items[index], &cells) &&
	       !(index == 0 && numbers_the_columns(&cells)) && !is_only_dashes(&cells) &&
	       !(dialect->width == 1 && cell_kind(cell_at(&cells, 1)) == CELL_TEXT);
}

/* Whether two lines of text follow, as they do a number in the midst of a header. */
static bool is_header_next(const struct dialect *dialect, struct lines lines, size_t index)
{
	struct cells cells;
	size_t texts = 0;

	for (size_t i = index + 1; i < lines.count && i <= index + 2; i++)
		texts += !cell_line_is_idle(lines.items[i]) &&
		         !dialect_split_row(dialect, lines.items[i], &cells) &&
		         !cell_row_is_empty(&cells);
	return texts == 2;
}

/* Whether the line is a row with junk in a cell: it starts as rows do, or has an error value. */
static bool is_spoilt_row(const struct dialect *dialect, struct span line)
{
	struct cells cells;

	cell_split(line, dialect->separator, &cells);
	if (cell_line_is_idle(line) || cells.count < dialect->width ||
	    cell_at(&cells, dialect->width).length > 0)
		return false;
	for (size_t j = 0; j < cells.count; j++)
		if (cell_is_error(cells.items[j]))
			return true;
	/* A dash is a missing number, but here more likely a missing unit. */
	return dialect->width > 1 && dialect->kinds[0] != CELL_TEXT &&
	       cell_kind(cells.items[0]) == dialect->kinds[0] && cells.items[0].length > 0 &&
	       cells.items[0].text[cells.items[0].length - 1] != '-';
}

/* An empty row or two below a header are for the eye; more, or quoted ones, are missing samples. */
static size_t count_leading_gaps(const struct dialect *dialect, struct lines lines)
{
	size_t count = 0;

	for (struct cells cells; count < dialect->first; count++) {
		const struct span line = lines.items[dialect->first - count - 1];

		cell_split(line, dialect->separator, &cells);
		if (line.length == 0 || !cell_row_is_empty(&cells))
			break;
	}
	return count > 2 || (count > 0 && dialect->width == 1 &&
	                     lines.items[dialect->first - 1].text[0] == '"')
	           ? count
	           : 0;
}

bool dialect_find(struct lines lines, bool cut, const struct recording_request *request,
                  struct dialect *dialect)
{
	struct witnesses witnesses;

	*dialect = (struct dialect){0};
	if (find_long_line(lines, request->decimal_comma, dialect))
		return true;
	lines.count -= cut;
	call_witnesses(lines, &witnesses);
	dialect->separator = separator_find((struct lines){witnesses.items, witnesses.count},
	                                    request->decimal_comma);
	if (dialect->separator == '\0')
		return false;
	/* To ask for the second column is to say that there is one. */
	if (dialect->separator == ',' &&
	    (request->column == NULL || strcmp(request->column, "2") != 0)) {
		const enum comma_role role = separator_judge_comma(lines);

		dialect->separator = role == COMMA_DECIMAL ? ';' : ',';
		dialect->may_be_decimal = role == COMMA_EITHER;
	}
	find_kinds(&witnesses, dialect);
	for (; dialect->first < lines.count; dialect->first++) {
		if (!looks_like_row(dialect, lines, dialect->first))
			continue;
		if (!is_header_next(dialect, lines, dialect->first))
			break;
		dialect->stray_line = dialect->first + 1;
	}
	if (dialect->first == lines.count)
		return false;
	while (dialect->first > 0 && is_spoilt_row(dialect, lines.items[dialect->first - 1]))
		dialect->first--;
	if (dialect->stray_line > dialect->first)
		dialect->stray_line = 0;
	dialect->first -= count_leading_gaps(dialect, lines);
	return true;
}
