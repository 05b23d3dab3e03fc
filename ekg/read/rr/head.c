#include "ekg/read/rr/head.h"

#include "ekg/read/text/cell.h"

#include <stdlib.h>

/* A head ends with the line that passes this, however few it has by then. */
static const size_t most_bytes = (size_t)1 << 20;

/* Returns the length of the whole lines that were seen. */
static size_t wait_for_lines(struct source *source, size_t lines, size_t line_bytes, bool *ended)
{
	size_t whole = 0;

	*ended = false;
	for (size_t at = 0; lines > 0 && at - whole <= line_bytes && whole < most_bytes; at++) {
		if (source_fill(source, at + 1) <= at) {
			*ended = true;
			return at;
		}
		if (!span_is_one_of(source->next[at], "\r\n"))
			continue;
		lines -= at == 0 || source->next[at] == '\r' || source->next[at - 1] != '\r';
		whole = at + 1;
	}
	return whole;
}

bool rr_head_peek(struct rr_head *head, struct source *source, size_t lines, size_t line_bytes,
                  struct error *error)
{
	const size_t length = wait_for_lines(source, lines, line_bytes, &head->whole);
	struct span line;

	if (!source_check(source, error) ||
	    !source_from_memory(&head->copy, source->next, length, error))
		return false;
	head->count = 0;
	head->rows = calloc(lines, sizeof *head->rows);
	if (head->rows == NULL) {
		source_close(&head->copy);
		return error_no_memory(error);
	}
	while (head->count < lines && source_line(&head->copy, length, &line, error) == SOURCE_OK)
		if (!cell_line_is_idle(line))
			head->rows[head->count++] =
			    (struct rr_row){.line = line, .lines_above = head->copy.line - 1};
	return true;
}

void rr_head_split(struct rr_row *row, char separator)
{
	struct span room[cell_room];
	const struct cells cells = cell_split(row->line, separator, room);

	/* A spreadsheet saves an empty row as separators alone. */
	row->count = cell_all_empty(cells) ? 0 : cells.count;
	for (size_t column = 0; column < rr_head_most_columns; column++)
		row->cells[column] = cell_at(cells, column);
}

void rr_head_free(struct rr_head *head)
{
	source_close(&head->copy);
	free(head->rows);
}
