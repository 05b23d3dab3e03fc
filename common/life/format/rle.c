/* Reads run-length encoded patterns, as Golly's help on its file formats describes them. */
#include "life/format/readers.h"

struct runs {
	int64_t left; /* where each row starts */
	int64_t x;
	int64_t y;
	uint64_t count;   /* the digits so far */
	bool many_states; /* 'A' has stood for state 1, so 'B' is not a 'b' */
	bool awaited;     /* the header has told of cells */
	bool begun;
	bool ended;
};

void rle_note_remark(struct reader *reader, struct pattern *pattern)
{
	struct preamble *const preamble = &reader->preamble;
	struct span line = span_trim(reader->line);

	/* "#R" gives a position, so the case matters. */
	if (line.length > 3 && memcmp(line.text, "#r", 2) == 0 && span_is_blank(line.text[2])) {
		preamble->rule_length = MIN(line.length - 3, sizeof preamble->rule);
		preamble->rule_line = reader->source->line;
		memcpy(preamble->rule, line.text + 3, preamble->rule_length);
	} else if (lines_take(&line, "#CXRLE")) {
		for (; line.length > 0; line = span_after(line, 1)) {
			struct span rest = line;

			if (span_take(&rest, "Pos") && lines_take(&rest, "="))
				preamble->placed = lines_take_number(&rest, &preamble->x) &&
				                   lines_take(&rest, ",") &&
				                   lines_take_number(&rest, &preamble->y);
			else if (span_take(&rest, "Gen") && lines_take(&rest, "="))
				lines_read_generation(rest, pattern);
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

/* The size in a header is often wrong, so as in Golly it only centres the cells on a grid. */
static bool read_header(struct reader *reader, struct runs *runs, struct pattern *pattern,
                        struct error *error)
{
	const struct preamble *const preamble = &reader->preamble;
	struct span line = reader->line;
	int64_t width = 0;
	int64_t height = 0;

	reader->line_is_held = !rle_is_header(line);
	if (reader->line_is_held)
		line.length = 0;
	else if (!take_setting(&line, "x") || !lines_take_number(&line, &width) ||
	         !take_setting(&line, "y") || !lines_take_number(&line, &height))
		return rle_refuse_header(0, error);

	const bool has_rule = take_setting(&line, "rule");

	if (!has_rule && span_trim(line).length > 0)
		return lines_refuse_cell(span_trim(line), "the start of rule = B3/S23", error);
	if (!has_rule)
		line = (struct span){preamble->rule, preamble->rule_length};
	if (!lines_read_rule(reader, line, pattern, error)) {
		error->line = has_rule ? 0 : preamble->rule_line;
		return false;
	}

	const bool has_size = !pattern->open && width > 0 && height > 0;

	runs->x = preamble->placed ? preamble->x : -(has_size ? width : pattern->width) / 2;
	runs->y = preamble->placed ? preamble->y : -(has_size ? height : pattern->height) / 2;
	runs->left = runs->x;
	runs->many_states = pattern->has_history;
	runs->awaited = width > 0;
	return !pattern->open || pattern_open(pattern, 0, 0, error);
}

/* A place past the end of the numbers stays there, where no live cell may be. */
static void move_on(int64_t *place, int64_t count)
{
	if (*place == -INT64_MAX || __builtin_add_overflow(*place, count, place))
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
	return tag >= 'A' && tag <= 'X' ? lines_read_state(tag - 'A' + 1, pattern) : -1;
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
			return lines_refuse_cell(span_after(line, at),
			                         "b, o, $ or !, as in a pattern of two states",
			                         error);
		}
	}
	return true;
}

/* Only a "#CXRLE" line announces another pattern. */
enum source_status rle_find_next(struct reader *reader, struct pattern *pattern,
                                 struct error *error)
{
	enum source_status status;
	bool announced = false;

	reader->preamble = (struct preamble){0};
	while ((status = lines_next(reader, error)) == SOURCE_OK &&
	       !(announced && rle_is_header(reader->line))) {
		announced |= lines_starts(reader->line, "#CXRLE");
		if (announced)
			rle_note_remark(reader, pattern);
	}
	return status;
}

bool rle_read(struct reader *reader, struct pattern *pattern, struct error *error)
{
	enum source_status status = SOURCE_OK;
	struct runs runs = {0};

	pattern->open = true;
	if (!read_header(reader, &runs, pattern, error))
		return false;
	while (!runs.ended && (status = lines_next(reader, error)) == SOURCE_OK)
		if (!lines_starts(reader->line, "#") &&
		    !read_runs(reader->line, &runs, pattern, error))
			return false;
	if (status != SOURCE_END)
		return status == SOURCE_OK;
	if (runs.count != 0)
		return error_set(error, 0, "the pattern is truncated: it ends in a count");
	if (runs.awaited && !runs.begun)
		return error_set(error, 0, "the pattern is truncated: it has only a header");
	if (runs.begun)
		pattern->warning = "the pattern does not end with '!', so it may be cut short";
	return true;
}
