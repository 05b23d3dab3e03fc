#include "ekg/read/text/lines.h"

#include "ekg/read/text/dialect.h"

/* No number is this long. */
enum { most_cell_bytes = 1024 };

/* The start of the unread text up to a line's end, or a separator outside quotes, or the limit. */
static struct span peek(const struct lines *lines, char separator, size_t limit)
{
	struct source *const source = lines->source;
	bool quoted = false;
	size_t length = 0;

	for (; length < limit; length++) {
		if (source->next + length == source->end) {
			feed_flush(lines->feed);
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

void lines_check_next(struct lines *lines, bool after_samples)
{
	/* The line may have no end, so it is judged again each time that it has grown. */
	for (size_t limit = 2 * (size_t)cell_most_columns;
	     lines->separator == '\0' && limit < lines_most_bytes; limit += limit / 4) {
		const size_t length = peek(lines, '\n', limit).length;
		const bool alone = !after_samples && length < limit &&
		                   source_fill(lines->source, length + 3) < length + 3;
		const struct span line = {lines->source->next, length};

		if ((alone || length > cell_most_columns) && !cell_line_is_idle(line)) {
			struct span room[cell_room];
			const char separator =
			    dialect_find(&line, 1, lines->feed->request).separator;
			const struct cells cells = cell_split(line, separator, room);

			if (cells.count > (alone ? 2 : cell_most_columns) &&
			    2 * cell_count(cells, CELL_NUMBER) > cells.count) {
				lines->separator = separator;
				lines->source->line++;
			}
		}
		if (length < limit)
			return;
	}
}

/* More numbers could be more of this lead, another lead, or the next row of a very wide table. */
static enum source_status skip_footer(const struct lines *lines)
{
	enum source_status status;
	struct span line, room[cell_room];

	while ((status = source_line(lines->source, lines_most_bytes, &line, lines->feed->error)) ==
	       SOURCE_OK) {
		const struct cells cells = cell_split(line, lines->separator, room);

		if (!cell_line_is_idle(line) &&
		    (cell_kind(cell_at(cells, 0)) == CELL_NUMBER || cells.count == cell_room)) {
			error_set(
			    lines->feed->error, lines->source->line,
			    "a second line of samples; give all on one line, or a table within "
			    "the limit of %d columns",
			    cell_most_columns);
			return SOURCE_FAILED;
		}
	}
	return status;
}

enum source_status lines_next(struct lines *lines, struct span *line)
{
	struct source *const source = lines->source;

	if (lines->ended) {
		source->line--;
		return skip_footer(lines);
	}
	if (lines->separator == '\0') {
		/* A line that ends in CR waits for a possible LF. */
		if (source->end - source->next < most_cell_bytes &&
		    span_end(peek(lines, '\n', lines_most_bytes)) + 1 >= source->end)
			feed_flush(lines->feed);
		return source_line(source, lines_most_bytes, line, lines->feed->error);
	}
	*line = peek(lines, lines->separator, most_cell_bytes + 1);
	if (line->length > most_cell_bytes) {
		error_set(lines->feed->error, source->line,
		          "a sample is longer than the limit of %d bytes", most_cell_bytes);
		return SOURCE_FAILED;
	}
	source->next += line->length;
	lines->ended = source->next == source->end || span_is_one_of(*source->next, "\r\n");
	source->next += !lines->ended;
	/* A blank line would take no time, but an empty cell is a gap. */
	if (span_trim(*line).length == 0 && lines->separator != ' ')
		*line = span_of("\"\"");
	return SOURCE_OK;
}
