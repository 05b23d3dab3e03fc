#include "format/rle.h"

#include "format/lines.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

struct runs {
	int64_t left; /* where each row starts */
	int64_t x;
	int64_t y;
	int64_t count;    /* the digits so far */
	bool many_states; /* 'A' has stood for state 1, so 'B' is not a 'b' */
	bool ended;
};

void rle_note_remark(struct span line, struct rle_preamble *preamble)
{
	line = span_trim(line);
	if (line.length > 3 && line.length < sizeof preamble->rule &&
	    memcmp(line.text, "#r ", 3) == 0) {
		char text[sizeof preamble->rule] = "";
		struct rule rule;

		memcpy(text, line.text + 3, line.length - 3);
		if (rule_parse(text, &rule))
			memcpy(preamble->rule, text, sizeof text);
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

static bool is_header(struct span line)
{
	return lines_take(&line, "x") && lines_take(&line, "=");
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
	return is_header(line) || (line.text[at] == '!' && memchr(line.text, 'o', at) != NULL);
}

static bool take_setting(struct span *line, const char *name)
{
	if (!lines_take(line, ","))
		lines_take(line, ";");
	return lines_take(line, name) && lines_take(line, "=");
}

/* The size in the header is often wrong, so it only serves to centre the pattern, as in Golly. */
static bool read_header(struct reader *reader, struct rle_preamble *preamble,
                        struct pattern *pattern, struct error *error)
{
	struct span line = reader->line;
	int64_t width;
	int64_t height;

	if (!take_setting(&line, "x") || !lines_take_number(&line, &width) ||
	    !take_setting(&line, "y") || !lines_take_number(&line, &height))
		return error_set(error, reader->source->line,
		                 "the header is not like x = 3, y = 3, rule = B3/S23");
	if (take_setting(&line, "rule")) {
		if (!lines_read_rule(reader, line, pattern, error))
			return false;
	} else if (span_trim(line).length > 0) {
		return lines_refuse_cell(reader, span_trim(line), "the start of rule = B3/S23",
		                         error);
	}
	if (!preamble->placed) {
		const bool sized = width > 0 && height > 0;

		preamble->x = -(sized ? width : pattern->width) / 2;
		preamble->y = -(sized ? height : pattern->height) / 2;
	}
	return true;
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
			    reader, (struct span){line.text + at, line.length - at},
			    "b, o, $ or !, as in a pattern of two states", error);
		}
	}
	return true;
}

bool rle_read(struct reader *reader, struct rle_preamble preamble, struct pattern *pattern,
              struct error *error)
{
	struct runs runs = {0};
	enum source_status status = SOURCE_OK;

	pattern->open = true;
	pattern->has_rule = rule_parse(preamble.rule, &pattern->rule);
	reader->line_is_held = !is_header(reader->line);
	if (!reader->line_is_held && !read_header(reader, &preamble, pattern, error))
		return false;
	if (!pattern->open) {
		runs.x = runs.left = preamble.x + pattern->width / 2;
		runs.y = preamble.y + pattern->height / 2;
	}
	while (!runs.ended && (status = lines_next(reader, error)) == SOURCE_OK)
		if (!lines_starts(reader->line, "#") && !read_runs(reader, &runs, pattern, error))
			return false;
	if (status == SOURCE_END && runs.count != 0)
		return error_set(error, reader->source->line,
		                 "the pattern is truncated: it ends in a count");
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
		if (announced && is_header(reader->line))
			return rle_read(reader, preamble, pattern, error) ? SOURCE_OK
			                                                  : SOURCE_FAILED;
		if (announced)
			rle_note_remark(reader->line, &preamble);
	}
	return status;
}
