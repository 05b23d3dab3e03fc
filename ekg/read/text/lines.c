#include "ekg/read/text/lines.h"

#include "ekg/read/text/dialect.h"
#include "ekg/read/text/nested.h"

/* No number is this long. */
enum { most_cell_bytes = 1024 };

/* So much text holds a whole line, or one whose end is on its way, and need not be searched. */
enum { surely_a_line_bytes = 4096 };

/* The start of the unread text up to a line's end, or a separator outside quotes, or the limit. */
static struct span peek(struct source *source, char separator, size_t limit)
{
	bool quoted = false;
	size_t length = 0;

	for (; length < limit; length++) {
		if (source->next + length == source->end &&
		    source_fill(source, length + 1) == length)
			break;

		const char byte = source->next[length];

		quoted = quoted != (byte == '"');
		if (byte == '\n' || byte == '\r' ||
		    (!quoted && (byte == separator || (separator == ' ' && byte == '\t'))))
			break;
	}
	return (struct span){source->next, length};
}

/* The separator of a line that has more than so many cells, and mostly numbers; else NUL. */
static char find_separator(struct span line, size_t cells_above,
                           const struct recording_request *request)
{
	struct span room[cell_room];
	const struct dialect dialect = dialect_find(&line, 1, request);
	const struct cells cells = cell_split(line, dialect.separator, room);

	if (cells.count <= cells_above || 2 * cell_count(cells, CELL_NUMBER) <= cells.count)
		return '\0';
	return dialect.separator;
}

bool lines_check_next(struct lines *lines, bool after_samples,
                      const struct recording_request *request, struct error *error)
{
	struct source *const source = lines->source;

	/* The line may have no end, so it is judged again each time that it has grown. */
	for (size_t limit = 2 * (size_t)cell_most_columns;
	     lines->separator == '\0' && limit < lines_most_bytes; limit += limit / 4) {
		const size_t length = peek(source, '\n', limit).length;
		const bool alone = !after_samples && length < limit &&
		                   source_fill(source, length + 3) < length + 3;
		const struct span line = {source->next, length};

		if ((alone || length > cell_most_columns) && !cell_line_is_idle(line)) {
			if (!nested_check_cell(line, source->line + 1, error))
				return false;
			lines->separator =
			    find_separator(line, alone ? 2 : cell_most_columns, request);
			source->line += lines->separator != '\0';
		}
		if (length < limit)
			break;
	}
	return true;
}

bool lines_have_arrived(const struct lines *lines)
{
	const struct source *const source = lines->source;

	if (lines->ended || source->end - source->next > surely_a_line_bytes)
		return !lines->ended;

	const char ends[] = {'\n', '\r', lines->separator, '\0'};
	/* The source's padding ends the search at the latest. */
	const char *const end = source->next + strcspn(source->next, ends);

	/* A line that ends in CR waits for a possible LF. */
	return *end != '\0' && (*end != '\r' || end + 1 < source->end);
}

/* More numbers could be more of this lead, another lead, or the next row of a very wide table. */
static enum source_status skip_footer(const struct lines *lines, struct error *error)
{
	enum source_status status;
	struct span line, room[cell_room];

	while ((status = source_line(lines->source, lines_most_bytes, &line, error)) == SOURCE_OK) {
		const struct cells cells = cell_split(line, lines->separator, room);

		if (!cell_line_is_idle(line) &&
		    (cell_kind(cell_at(cells, 0)) == CELL_NUMBER || cells.count == cell_room)) {
			error_set(
			    error, lines->source->line,
			    "a second line of samples; give all on one line, or a table within "
			    "the limit of %d columns",
			    cell_most_columns);
			return SOURCE_FAILED;
		}
	}
	return status;
}

enum source_status lines_take(struct lines *lines, struct span *line, struct error *error)
{
	struct source *const source = lines->source;

	if (lines->ended) {
		source->line--;
		return skip_footer(lines, error);
	}
	if (lines->separator == '\0')
		return source_line(source, lines_most_bytes, line, error);
	*line = peek(source, lines->separator, most_cell_bytes + 1);
	if (line->length > most_cell_bytes) {
		error_set(error, source->line, "a sample is longer than the limit of %d bytes",
		          most_cell_bytes);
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
