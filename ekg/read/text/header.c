#include "ekg/read/text/header.h"

#include "ekg/read/number.h"
#include "text/words.h"

#include <stdio.h>

static bool is_empty(const struct table_line *line)
{
	return !cell_line_is_idle(line->text) && cell_all_empty(line->cells);
}

static bool is_text(const struct table_line *line)
{
	return line->bad > 0 && !is_empty(line);
}

/* "Rate,250" looks like "rest,512", or like LabVIEW's ",512", but its word does not come again. */
static bool is_setting(const struct table *table, const struct table_line *line)
{
	const struct span word = cell_at(line->cells, 0);

	return cell_kind(word) == CELL_TEXT && table->tags[0].length == 0 &&
	       (!cell_has_digit(word) || table->kinds[0] == CELL_EMPTY) &&
	       table->lines + table->count - line > 2 &&
	       !span_equals(word, cell_at(line[1].cells, 0)) &&
	       !span_equals(word, cell_at(line[2].cells, 0));
}

/* Some lines of a header have the very shape of a row. */
static bool poses_as_row(const struct table *table, const struct table_line *line)
{
	const struct cells cells = line->cells;
	/* pandas numbers unnamed columns, as in ",0,1", and "-,-" says that they have no units. */
	bool numbering = line == table->lines && cells.count > 1 && cells.items[0].length == 0;
	bool dashes = cells.count > 1;
	/* AcqKnowledge, known by its "msec/sample", puts the count of samples below CH1. */
	bool counts = line > table->lines && words_have(line[-1].text, "ch[0-9]*");

	for (size_t j = 0; j < cells.count; j++) {
		struct span cell = cells.items[j];

		numbering = numbering && (j == 0 || number_value(cell) == (double)(j - 1));
		dashes = dashes && span_is_listed(cell, "|-");
		counts = counts && !span_is(span_take_until(&cell, ".,-"), "0") && cell.length == 0;
	}
	return numbering || dashes || is_setting(table, line) ||
	       (table->width == 1 && cell_kind(cell_at(cells, 1)) == CELL_TEXT) ||
	       (counts && memmem(table->bytes, table->used_bytes, "sec/sample", 10) != NULL);
}

/* A row with junk has an error value, starts as rows do, or has digits throughout below names. */
static bool is_spoilt_row(const struct table *table, const struct table_line *line)
{
	bool digits = line->good > 0 && line > table->lines && line[-1].bad == table->width &&
	              !cell_has_digit(cell_at(line[-1].cells, 0));

	if (line->bad == 0 || line->cells.count < table->width ||
	    cell_at(line->cells, table->width).length > 0)
		return false;
	for (size_t j = 0; j < table->width; j++) {
		if (cell_is_error(line->cells.items[j]))
			return true;
		digits = digits && cell_has_digit(line->cells.items[j]);
	}
	return digits || (line->is_row && table->kinds[0] != CELL_TEXT &&
	                  cell_has_digit(line->cells.items[0]));
}

static bool refuse(const struct table *table, struct error *error)
{
	const struct table_line *last = table->lines + table->count;
	size_t controls = 0;
	char limit[64] = "";

	/* Text has no control bytes but for its spacing, bar the odd one from a serial line. */
	for (size_t i = 0; i < table->used_bytes; i++)
		controls += (unsigned char)table->bytes[i] < '\t' || table->bytes[i] == '\377';
	if (controls > 8 + table->used_bytes / 64)
		return error_set(
		    error, 0,
		    "this is not UTF-8 text or EDF; for a WFDB record, give its .hea file");
	if (table->status == SOURCE_OK)
		snprintf(limit, sizeof limit, " within the limit of %d lines and %d bytes",
		         table_most_lines, table_most_bytes);
	while (last-- > table->lines)
		if (!cell_line_is_idle(last->text))
			return error_set(
			    error, last->number,
			    "no heartbeat found: there are no samples%s; '%.*s' has no plain number",
			    limit, cell_shown_length(last->text), last->text.text);
	return error_set(error, 0, "no heartbeat found: there are no samples%s", limit);
}

bool header_find(const struct table *table, size_t *header, struct warnings *warnings)
{
	const struct table_line *const end = table->lines + table->count;
	const struct table_line *top = table->lines; /* what lies above this is surely header */
	const struct table_line *first = top;
	size_t gaps = 0;

	for (; first < end; first++) {
		if (first->good == 0 || first->bad > 0 || poses_as_row(table, first))
			continue;
		if (end - first < 3 || !is_text(first + 1) || !is_text(first + 2))
			break;
		top = first + 1;
	}
	if (first == end)
		return refuse(table, table->error);
	if (top > table->lines)
		warnings_add(warnings, top[-1].number,
		             "text follows, so this is taken for part of the header, not a sample");
	while (first > top && is_spoilt_row(table, first - 1))
		first--;
	while (first - gaps > top && is_empty(first - gaps - 1))
		gaps++;
	/* An empty row or two below a header are for the eye; more, or quoted ones, are gaps. */
	if (gaps > 2 || (gaps > 0 && table->width == 1 && span_has(first[-1].text, '"')))
		first -= gaps;
	*header = (size_t)(first - table->lines);
	return true;
}
