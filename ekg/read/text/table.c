#include "ekg/read/text/table.h"

/* So many lines outvote junk, and at the lowest rate still keep a live pipe on time. */
enum { witness_lines = 200 };

/* Some of a flat start counts too: 0 before 0,5 shows that the comma is no separator. */
enum { most_witnesses = 300 };

/* Takes a line from the input and keeps it.  NULL at the end, or where the table is full. */
static struct table_line *keep_line(struct table *table)
{
	struct span text;

	if (table->status != SOURCE_OK || table->count == table_most_lines ||
	    table->used_cells >= table_most_cells || table->used_bytes >= table_most_bytes ||
	    (table->status = lines_next(table, &text)) != SOURCE_OK)
		return NULL;
	text.text = memcpy(table->bytes + table->used_bytes, text.text, text.length);
	table->used_bytes += text.length;
	table->lines[table->count] =
	    (struct table_line){.text = text, .number = (uint32_t)table->source->line};
	return &table->lines[table->count++];
}

static void split_line(struct table *table, struct table_line *line)
{
	line->cells = cell_split(cell_uncommented(line->text), table->dialect.separator,
	                         table->cells + table->used_cells);
	table->used_cells += line->cells.count;
}

static void fit_line(const struct table *table, struct table_line *line)
{
	for (size_t j = 0, seen = 0; j < table->width && !cell_line_is_idle(line->text); j++) {
		const enum cell_kind kind = cell_kind(cell_at(line->cells, j));

		if (table->kinds[j] == CELL_TEXT || table->kinds[j] == CELL_EMPTY)
			continue;
		line->good += kind == table->kinds[j];
		line->bad +=
		    j >= line->cells.count || (kind != table->kinds[j] && kind != CELL_EMPTY);
		if (seen++ == 0)
			line->is_row = line->bad == 0;
	}
	line->is_row = line->is_row && line->good > 0;
}

static bool may_hold_sample(struct span line)
{
	return !cell_line_is_idle(line) &&
	       (cell_has_digit(line) || cell_kind(span_trim(line)) == CELL_NUMBER);
}

/* A row starts with a number, or with the same word as the row before.  Few header lines do. */
static bool starts_like_row(struct span line, struct span before)
{
	return span_is_one_of(span_trim(line).text[0], "0123456789+-.\"'[") ||
	       span_equals(span_take_until(&line, dialect_separators),
	                   span_take_until(&before, dialect_separators));
}

/* Reads past the header, and past a flat start, which may hide the decimal mark. */
static void keep_first_lines(struct table *table)
{
	struct span before = span_of("");

	for (size_t count = 0; count < witness_lines;) {
		lines_check_next(table, count > 0);

		const struct table_line *const line = keep_line(table);

		if (line == NULL)
			return;
		/* Room is set aside for as many cells as any separator could make. */
		table->used_cells++;
		for (size_t i = 0; i < line->text.length; i++)
			table->used_cells += span_is_one_of(line->text.text[i], dialect_separators);
		if (!may_hold_sample(line->text))
			continue;
		count += starts_like_row(line->text, before) &&
		         (count > witness_lines / 4 || !span_equals(line->text, before));
		before = line->text;
	}
}

/* A column has the kind that most of its cells have, if most of the last lines reach it. */
static void find_kinds(struct table *table, size_t count)
{
	unsigned char votes[cell_most_columns][CELL_KINDS] = {0};
	size_t rows = 0;

	for (const struct table_line *line = table->lines + table->count; count > 0;) {
		if (!may_hold_sample((--line)->text))
			continue;
		count--;
		if (cell_count(line->cells, CELL_NUMBER) + cell_count(line->cells, CELL_CLOCK) == 0)
			continue;
		rows++;
		for (size_t j = 0; j < line->cells.count && j < cell_most_columns; j++)
			votes[j][cell_kind(line->cells.items[j])]++;
	}
	for (size_t j = 0; j < cell_most_columns; j++) {
		enum cell_kind best = CELL_NUMBER;
		size_t present = votes[j][CELL_EMPTY];

		for (enum cell_kind kind = CELL_NUMBER; kind < CELL_KINDS; kind++) {
			present += votes[j][kind];
			best = votes[j][kind] > votes[j][best] ? kind : best;
		}
		if (2 * present > rows && votes[j][best] > 0) {
			table->kinds[j] = best;
			table->width = j + 1;
		}
	}
}

bool table_start(struct table *table)
{
	struct span witnesses[most_witnesses];
	size_t count = 0;

	source_skip_bom(table->source);
	keep_first_lines(table);
	for (size_t i = table->count; i-- > 0 && count < most_witnesses;)
		if (may_hold_sample(table->lines[i].text))
			witnesses[most_witnesses - ++count] = table->lines[i].text;
	if (!table->one_line)
		table->dialect =
		    dialect_find(witnesses + most_witnesses - count, count, &table->feed->request);
	if (table->dialect.separator == '\0')
		return table->status != SOURCE_FAILED;
	table->used_cells = 0;
	for (size_t i = 0; i < table->count; i++)
		split_line(table, &table->lines[i]);
	find_kinds(table, (count + 1) / 2);
	for (size_t i = 0; i < table->count; i++)
		fit_line(table, &table->lines[i]);
	return table->status != SOURCE_FAILED;
}

const struct table_line *table_next_row(struct table *table, size_t *index)
{
	for (;;) {
		if (*index == table->count) {
			struct table_line *const line = keep_line(table);

			if (line == NULL)
				return NULL;
			split_line(table, line);
			fit_line(table, line);
		}
		if (table->lines[(*index)++].is_row)
			return &table->lines[*index - 1];
	}
}
