/* Cuts a text into lines.  Where one line holds all samples, each of its cells counts as a line. */
#include "ekg/read/text/table.h"

/* No number is this long. */
enum { most_cell_bytes = 1024 };

/* The start of the unread text up to a line's end, or a separator outside quotes, or the limit. */
static struct span peek(const struct table *table, char separator, size_t limit)
{
	struct source *const source = table->source;
	bool quoted = false;
	size_t length = 0;

	for (; length < limit; length++) {
		if (source->next + length == source->end) {
			feed_flush(table->feed);
			if (source_fill(source, length + 1) == length)
				break;
		}

		const char byte = source->next[length];

		quoted = quoted != (byte == '"');
		if (byte == '\n' || byte == '\r' ||
		    (!quoted && (byte == separator || (separator == ' ' && byte == '\t'))))
			break;
	}
	return (struct span){source->next, length};
}

void lines_check_next(struct table *table, bool after_samples)
{
	/* The line may have no end, so it is judged again each time that it has grown. */
	for (size_t limit = 2 * (size_t)cell_most_columns;
	     !table->one_line && limit < lines_most_bytes; limit += limit / 4) {
		const size_t length = peek(table, '\n', limit).length;
		const bool alone = !after_samples && length < limit &&
		                   source_fill(table->source, length + 3) < length + 3;
		const struct span line = {table->source->next, length};

		if ((alone || length > cell_most_columns) && !cell_line_is_idle(line)) {
			struct span room[cell_room];
			const char separator =
			    dialect_find(&line, 1, &table->feed->request).separator;
			const struct cells cells = cell_split(line, separator, room);

			if (cells.count > (alone ? 2 : cell_most_columns) &&
			    2 * cell_count(cells, CELL_NUMBER) > cells.count) {
				table->one_line = true;
				table->dialect.separator = separator;
				table->source->line++;
			}
		}
		if (length < limit)
			return;
	}
}

/* More numbers could be more of this lead, another lead, or the next row of a very wide table. */
static enum source_status skip_footer(const struct table *table)
{
	enum source_status status;
	struct span line, room[cell_room];

	while ((status = source_line(table->source, lines_most_bytes, &line, table->feed->error)) ==
	       SOURCE_OK) {
		const struct cells cells = cell_split(line, table->dialect.separator, room);

		if (!cell_line_is_idle(line) &&
		    (cell_kind(cell_at(cells, 0)) == CELL_NUMBER || cells.count == cell_room)) {
			error_set(
			    table->feed->error, table->source->line,
			    "a second line of samples; give all on one line, or a table within "
			    "the limit of %d columns",
			    cell_most_columns);
			return SOURCE_FAILED;
		}
	}
	return status;
}

enum source_status lines_next(struct table *table, struct span *line)
{
	struct source *const source = table->source;

	if (table->ended) {
		source->line--;
		return skip_footer(table);
	}
	if (!table->one_line) {
		/* A line that ends in CR waits for a possible LF. */
		if (source->end - source->next < most_cell_bytes &&
		    span_end(peek(table, '\n', lines_most_bytes)) + 1 >= source->end)
			feed_flush(table->feed);
		return source_line(source, lines_most_bytes, line, table->feed->error);
	}
	*line = peek(table, table->dialect.separator, most_cell_bytes + 1);
	if (line->length > most_cell_bytes) {
		error_set(table->feed->error, source->line,
		          "a sample is longer than the limit of %d bytes", most_cell_bytes);
		return SOURCE_FAILED;
	}
	source->next += line->length;
	table->ended = source->next == source->end || span_is_one_of(*source->next, "\r\n");
	source->next += !table->ended;
	/* A blank line would take no time, but an empty cell is a gap. */
	if (span_trim(*line).length == 0 && table->dialect.separator != ' ')
		*line = span_of("\"\"");
	return SOURCE_OK;
}
