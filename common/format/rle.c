#include "format/rle.h"

#include "format/lines.h"

#include <string.h>
#include <sys/param.h>

struct header {
	int64_t width;
	int64_t height;
	struct span rule;
	uint64_t rule_line;
};

struct runs {
	int64_t left; /* where each row starts */
	int64_t x;
	int64_t y;
	uint64_t count;   /* the digits so far */
	bool many_states; /* 'A' has stood for state 1, so 'B' is not a 'b' */
	bool begun;
	bool ended;
};

bool rle_note_remark(const struct reader *reader, struct rle_preamble *preamble,
                     struct pattern *pattern, struct error *error)
{
	struct span line = reader->line;

	if (lines_take_remark(&line, 'r')) {
		preamble->rule_length = MIN(line.length, sizeof preamble->rule);
		preamble->rule_line = reader->source->line;
		memcpy(preamble->rule, line.text, preamble->rule_length);
	} else if (lines_take(&line, "#CXRLE")) {
		for (; line.length > 0; line = span_after(line, 1)) {
			struct span rest = line;

			if (span_take(&rest, "Pos") && lines_take(&rest, "="))
				preamble->placed = lines_take_number(&rest, &preamble->x) &&
				                   lines_take(&rest, ",") &&
				                   lines_take_number(&rest, &preamble->y);
			else if (span_take(&rest, "Gen") && lines_take(&rest, "=") &&
			         !lines_read_generation(rest, pattern, error))
				return lines_blame(reader, error);
		}
	}
	return true;
}

bool rle_is_header(struct span line)
{
	return lines_take(&line, "x") && lines_take(&line, "=");
}

bool rle_refuse_header(uint64_t line, struct error *error)
{
	return error_set(error, line, "the header is not like x = 3, y = 3, rule = B3/S23");
}

bool rle_can_start(struct span line)
{
	static const char allowed[] = "0123456789bo$ ";
	bool has_row_end = false;
	size_t at = 0;

	for (; at < line.length && memchr(allowed, line.text[at], sizeof allowed - 1); at++)
		has_row_end |= line.text[at] == '$';
	if (at == line.length)
		return has_row_end;
	return rle_is_header(line) || (line.text[at] == '!' && memchr(line.text, 'o', at) != NULL);
}

static bool take_setting(struct span *line, const char *name)
{
	if (!lines_take(line, ","))
		lines_take(line, ";");
	return lines_take(line, name) && lines_take(line, "=");
}

static bool read_header(const struct reader *reader, struct header *header, struct error *error)
{
	struct span line = reader->line;

	if (!take_setting(&line, "x") || !lines_take_number(&line, &header->width) ||
	    !take_setting(&line, "y") || !lines_take_number(&line, &header->height))
		return rle_refuse_header(reader->source->line, error);
	if (take_setting(&line, "rule")) {
		header->rule = line;
		header->rule_line = reader->source->line;
	} else if (span_trim(line).length > 0) {
		return lines_refuse_cell(reader->source->line, span_trim(line),
		                         "the start of rule = B3/S23", error);
	}
	return true;
}

/* The size in the header is often wrong, so it only serves to centre a grid's pattern, as in Golly.
 */
static struct runs first_cell(const struct rle_preamble *preamble, const struct header *header,
                              const struct pattern *pattern)
{
	const bool has_size = !pattern->open && header->width > 0 && header->height > 0;
	const int64_t x =
	    preamble->placed ? preamble->x : -(has_size ? header->width : pattern->width) / 2;
	const int64_t y =
	    preamble->placed ? preamble->y : -(has_size ? header->height : pattern->height) / 2;

	return (struct runs){.left = x, .x = x, .y = y, .many_states = pattern->has_history};
}

/* A place past the end of the numbers stays there, where no live cell may be. */
static void move_on(int64_t *place, int64_t count)
{
	if (__builtin_add_overflow(*place, count, place))
		*place = INT64_MAX;
}

/* 1 for a live cell, 0 for a dead one, and -1 for neither. */
static int read_cell(char tag, struct runs *runs, struct pattern *pattern)
{
	if (tag == 'o' || tag == 'b')
		return tag == 'o';
	runs->many_states |= tag == 'A' || tag == '.';
	if (tag == 'O' || tag == '.' || (tag == 'B' && !runs->many_states))
		return tag == 'O';
	return tag >= 'A' && tag <= 'X' ? pattern_read_state(pattern, tag - 'A' + 1) : -1;
}

static bool read_runs(struct span line, struct runs *runs, struct pattern *pattern,
                      struct error *error)
{
	for (size_t at = 0; at < line.length && !runs->ended; at++) {
		const char tag = line.text[at];

		if (span_is_digit(tag)) {
			runs->count = lines_append_digit(runs->count, tag);
			continue;
		}
		if (span_is_blank(tag))
			continue;
		if (runs->count > INT64_MAX)
			return error_set(error, 0, "a count is over the limit of 2^63 - 1");

		const int64_t count = MAX(1, (int64_t)runs->count);
		const int alive = read_cell(tag, runs, pattern);

		runs->count = 0;
		runs->begun = true;
		if (alive > 0 && !pattern_add(pattern, runs->x, runs->y, count, error))
			return false;
		if (alive >= 0) {
			move_on(&runs->x, count);
		} else if (tag == '$') {
			runs->x = runs->left;
			move_on(&runs->y, count);
		} else if (tag == '!') {
			runs->ended = true;
		} else {
			return lines_refuse_cell(0, span_after(line, at),
			                         "b, o, $ or !, as in a pattern of two states",
			                         error);
		}
	}
	return true;
}

bool rle_read(struct reader *reader, struct rle_preamble preamble, struct pattern *pattern,
              struct error *error)
{
	struct header header = {.rule = {preamble.rule, preamble.rule_length},
	                        .rule_line = preamble.rule_line};
	enum source_status status = SOURCE_OK;

	pattern->open = true;
	reader->line_is_held = !rle_is_header(reader->line);
	if (!reader->line_is_held && !read_header(reader, &header, error))
		return false;
	if (!lines_read_rule(reader, header.rule, pattern, error)) {
		error->line = header.rule_line;
		return false;
	}

	struct runs runs = first_cell(&preamble, &header, pattern);

	while (!runs.ended && (status = lines_next(reader, error)) == SOURCE_OK)
		if (!lines_starts(reader->line, "#") &&
		    !read_runs(reader->line, &runs, pattern, error))
			return lines_blame(reader, error);
	if (status == SOURCE_END && runs.count != 0)
		return error_set(error, reader->source->line,
		                 "the pattern is truncated: it ends in a count");
	if (status == SOURCE_END && !runs.begun && header.width > 0)
		return error_set(error, reader->source->line,
		                 "the pattern is truncated: it has only a header");
	if (status == SOURCE_END && runs.begun)
		pattern->warning =
		    "the pattern does not end with '!', so it may have been cut short";
	return status != SOURCE_FAILED;
}

enum source_status rle_read_further(struct reader *reader, struct pattern *pattern,
                                    struct error *error)
{
	struct rle_preamble preamble = {0};
	enum source_status status;
	bool announced = false;

	while ((status = lines_next(reader, error)) == SOURCE_OK) {
		announced |= lines_starts(reader->line, "#CXRLE");
		if (announced && rle_is_header(reader->line))
			return rle_read(reader, preamble, pattern, error) ? SOURCE_OK
			                                                  : SOURCE_FAILED;
		if (announced && !rle_note_remark(reader, &preamble, pattern, error))
			return SOURCE_FAILED;
	}
	return status;
}
