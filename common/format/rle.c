#include "format/rle.h"

#include "format/lines.h"

#include <ctype.h>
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
	int64_t count;    /* the digits so far */
	bool many_states; /* 'A' has stood for state 1, so 'B' is not a 'b' */
	bool begun;
	bool ended;
};

void rle_note_remark(const struct reader *reader, struct rle_preamble *preamble)
{
	struct span line = span_trim(reader->line);

	/* "#R" gives a position, so the case matters. */
	if (line.length > 3 && memcmp(line.text, "#r", 2) == 0 && span_is_blank(line.text[2])) {
		preamble->rule_length = MIN(line.length - 3, sizeof preamble->rule);
		preamble->rule_line = reader->source->line;
		memcpy(preamble->rule, line.text + 3, preamble->rule_length);
	}
	if (!lines_take(&line, "#CXRLE"))
		return;
	for (; line.length > 0; line.text++, line.length--) {
		struct span rest = line;

		if (tolower((unsigned char)line.text[0]) == 'p' && lines_take(&rest, "Pos") &&
		    lines_take(&rest, "=")) {
			preamble->placed = lines_take_number(&rest, &preamble->x) &&
			                   lines_take(&rest, ",") &&
			                   lines_take_number(&rest, &preamble->y);
			return;
		}
	}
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

/* The size in the header is often wrong, so it only serves to centre the pattern, as in Golly. */
static struct runs first_cell(const struct rle_preamble *preamble, const struct header *header,
                              const struct pattern *pattern)
{
	if (pattern->open || !(preamble->placed || (header->width > 0 && header->height > 0)))
		return (struct runs){0};

	const int64_t x =
	    pattern->width / 2 + (preamble->placed ? preamble->x : -header->width / 2);
	const int64_t y =
	    pattern->height / 2 + (preamble->placed ? preamble->y : -header->height / 2);

	return (struct runs){.left = x, .x = x, .y = y};
}

static bool add_live_run(const struct reader *reader, const struct runs *runs, int64_t count,
                         struct pattern *pattern, struct error *error)
{
	const int64_t right = runs->x + count;

	if (runs->x < 0 || runs->y < 0 || right > pattern->width || runs->y >= pattern->height) {
		const int64_t room = INT64_C(2) * pattern_room;

		if (!pattern->open)
			return error_set(error, reader->source->line,
			                 "live cells lie outside the grid that the rule gives");
		if (!board_check_size(MAX(right, pattern->width) + room, runs->y + 1 + room,
		                      error) ||
		    !pattern_grow(pattern, right, runs->y + 1, error))
			return false;
	}
	board_set_run(&pattern->cells, runs->x, runs->y, count);
	return true;
}

static bool read_runs(const struct reader *reader, struct runs *runs, struct pattern *pattern,
                      struct error *error)
{
	const struct span line = reader->line;

	for (size_t at = 0; at < line.length && !runs->ended; at++) {
		const char tag = line.text[at];
		const int64_t count = MAX(1, runs->count);

		if (span_is_blank(tag))
			continue;
		if (tag >= '0' && tag <= '9') {
			runs->count = runs->count * 10 + (tag - '0');
			if (runs->count > BOARD_MOST_CELLS)
				return error_set(error, reader->source->line,
				                 "a count is over the limit of 2^34 cells");
			continue;
		}
		runs->count = 0;
		runs->begun = true;
		runs->many_states |= tag == 'A' || tag == '.';
		if (tag == 'o' || tag == 'O' || tag == 'A') {
			if (!add_live_run(reader, runs, count, pattern, error))
				return false;
			runs->x += count;
		} else if (tag == 'b' || tag == '.' || (tag == 'B' && !runs->many_states)) {
			runs->x = MIN(runs->x + count, BOARD_MOST_CELLS);
		} else if (tag == '$') {
			runs->x = runs->left;
			runs->y = MIN(runs->y + count, BOARD_MOST_CELLS);
		} else if (tag == '!') {
			runs->ended = true;
		} else {
			return lines_refuse_cell(
			    reader->source->line, (struct span){line.text + at, line.length - at},
			    "b, o, $ or !, as in a pattern of two states", error);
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
		if (!lines_starts(reader->line, "#") && !read_runs(reader, &runs, pattern, error))
			return false;
	if (status == SOURCE_END && runs.count != 0)
		return error_set(error, reader->source->line,
		                 "the pattern is truncated: it ends in a count");
	if (status == SOURCE_END && !runs.begun && header.width > 0)
		return error_set(error, reader->source->line,
		                 "the pattern is truncated: it has only a header");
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
		if (announced)
			rle_note_remark(reader, &preamble);
	}
	return status;
}
