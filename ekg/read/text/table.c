#include "ekg/read/text/table.h"

#include "ekg/read/label.h"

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
	    (table->status = lines_take(&table->input, &text, table->error)) != SOURCE_OK)
		return NULL;
	text.text = memcpy(table->bytes + table->used_bytes, text.text, text.length);
	table->used_bytes += text.length;
	table->lines[table->count] =
	    (struct table_line){.text = text, .number = (uint32_t)table->input.source->line};
	return &table->lines[table->count++];
}

static void split_line(struct table *table, struct table_line *line)
{
	line->cells = dialect_split(table->dialect, cell_uncommented(line->text),
	                            table->cells + table->used_cells);
	table->used_cells += line->cells.count;
}

bool table_has_other_tag(const struct table *table, struct cells cells)
{
	for (size_t j = 0; table->tagged && j < table->width; j++)
		if (table->tags[j].length > 0 && !span_equals(cell_at(cells, j), table->tags[j]) &&
		    cell_kind(cell_at(cells, j)) == CELL_TEXT &&
		    cell_kind(cell_at(cells, j + 1)) == CELL_NUMBER)
			return true;
	return false;
}

static void fit_line(const struct table *table, struct table_line *line)
{
	if (table_has_other_tag(table, line->cells))
		return;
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

static struct span first_word(struct span line)
{
	struct span word = span_take_until(&line, dialect_separators);

	return span_take_until(&word, ":=");
}

/* A row starts with a number, or as one of the two rows before does.  Few header lines do. */
static bool starts_like_row(struct span line, const struct span before[2])
{
	return span_is_one_of(span_trim(line).text[0], "0123456789+-.\"'[") ||
	       span_equals(first_word(line), first_word(before[0])) ||
	       span_equals(first_word(line), first_word(before[1]));
}

/* Reads past the header, and past a flat start, which may hide the decimal mark. */
static void keep_first_lines(struct table *table, const struct recording_request *request)
{
	struct span before[2] = {span_of(""), span_of("")};

	for (size_t count = 0; count < witness_lines;) {
		if (!lines_check_next(&table->input, count > 0, request, table->error))
			table->status = SOURCE_FAILED;

		const struct table_line *const line = keep_line(table);

		if (line == NULL)
			return;
		/* Room is set aside for as many cells as any separator could make. */
		table->used_cells++;
		for (size_t i = 0; i < line->text.length; i++)
			table->used_cells +=
			    span_is_one_of(line->text.text[i], dialect_separators) ||
			    span_is_one_of(line->text.text[i], ":=");
		if (!may_hold_sample(line->text))
			continue;
		count += starts_like_row(line->text, before) &&
		         (count > witness_lines / 4 || !span_equals(line->text, before[0]));
		before[1] = before[0];
		before[0] = line->text;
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

/* How well a cell does as the tag of our rows: 0 if it is none, and 1 if it is just any. */
static int rate_tag(struct span cell, const char *wanted)
{
	if (cell.length == 0 || cell_kind(cell) != CELL_TEXT)
		return 0;
	if (wanted != NULL && label_has_part(cell, wanted) &&
	    cell_kind(span_of(wanted)) == CELL_TEXT)
		return 3;

	const struct label label = label_of(cell);

	return label.ecg && !label.other ? 2 : span_is_one_of(span_end(cell)[-1], ":=");
}

/* The best tag in a column of the lines from `first` on; of equals, Boyer and Moore's majority. */
static struct span find_tag(const struct table *table, size_t first, size_t column,
                            const char *wanted)
{
	struct span tag = span_of("");
	size_t lead = 0;
	int best = 0;

	for (const struct table_line *line = table->lines + first;
	     line < table->lines + table->count; line++) {
		const struct span cell = cell_at(line->cells, column);

		if (cell_line_is_idle(line->text) ||
		    cell_kind(cell_at(line->cells, column + 1)) != CELL_NUMBER)
			continue;

		const int merit = span_equals(cell, tag) ? best : rate_tag(cell, wanted);

		if (merit > best || (merit == best && lead == 0)) {
			best = merit;
			tag = cell;
			lead = 0;
		}
		if (merit == best)
			lead = span_equals(cell, tag) ? lead + 1 : lead - 1;
	}
	return best > 0 ? tag : span_of("");
}

/* Learns from the last so many lines that may hold samples, where a header is least likely. */
static void find_tags(struct table *table, size_t count, const char *wanted)
{
	size_t first = table->count;

	while (count > 0)
		count -= may_hold_sample(table->lines[--first].text);
	for (size_t j = 0; j + 1 < table->width; j++) {
		if (table->kinds[j] == CELL_TEXT && table->kinds[j + 1] == CELL_NUMBER)
			table->tags[j] = find_tag(table, first, j, wanted);
		table->tagged = table->tagged || table->tags[j].length > 0;
	}
}

bool table_start(struct table *table, struct source *source,
                 const struct recording_request *request, struct error *error)
{
	struct span witnesses[most_witnesses];
	size_t count = 0;

	table->input.source = source;
	table->error = error;
	keep_first_lines(table, request);
	if (table->status == SOURCE_FAILED)
		return false;
	for (size_t i = table->count; i-- > 0 && count < most_witnesses;)
		if (may_hold_sample(table->lines[i].text))
			witnesses[most_witnesses - ++count] = table->lines[i].text;
	table->dialect.separator = table->input.separator;
	if (table->dialect.separator == '\0')
		table->dialect = dialect_find(witnesses + most_witnesses - count, count, request);
	if (table->dialect.separator == '\0')
		return true;
	table->used_cells = 0;
	for (size_t i = 0; i < table->count; i++)
		split_line(table, &table->lines[i]);
	find_kinds(table, (count + 1) / 2);
	find_tags(table, (count + 1) / 2, request->column);
	for (size_t i = 0; i < table->count; i++)
		fit_line(table, &table->lines[i]);
	return true;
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
