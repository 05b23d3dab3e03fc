#include "life/format/rle.h"

#include "life/format/syntax.h"

struct runs {
	int64_t left; /* where each row starts */
	int64_t x;
	int64_t y;
	uint64_t count;   /* the digits so far */
	bool in_capitals; /* 'B' and 'O' stand for 'b' and 'o' */
	bool has_prefix;  /* a 'p' has come, which adds 24 to the next state */
	bool awaited;     /* the header has told of cells */
	bool begun;
	bool has_cells; /* dead or alive */
	bool ended;
};

bool rle_is_header(struct span line)
{
	return syntax_take(&line, "x") && syntax_take(&line, "=");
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
	if (!syntax_take(line, ","))
		syntax_take(line, ";");
	return syntax_take(line, name) && syntax_take(line, "=");
}

/* The size in a header is often wrong, so as in Golly it only centres the cells on a grid. */
static bool read_header(struct input *input, struct runs *runs, struct pattern *pattern,
                        struct error *error)
{
	const struct preamble *const preamble = &input->preamble;
	struct span line = input->line;
	int64_t width = 0;
	int64_t height = 0;

	input->line_is_held = !rle_is_header(line);
	if (input->line_is_held)
		line.length = 0;
	else if (!take_setting(&line, "x") || !syntax_take_number(&line, &width) ||
	         !take_setting(&line, "y") || !syntax_take_number(&line, &height))
		return rle_refuse_header(0, error);

	const bool has_rule = take_setting(&line, "rule");

	if (!has_rule && span_trim(line).length > 0)
		return syntax_refuse_cell(span_trim(line), "the start of rule = B3/S23", error);
	if (has_rule
	        ? !pattern_read_rule(pattern, line, error)
	        : !preamble->rule_is_for_block && !input_take_noted_rule(input, pattern, error))
		return false;

	const bool has_size = !pattern->open && width > 0 && height > 0;

	runs->x = preamble->placed ? preamble->x : -(has_size ? width : pattern->width) / 2;
	runs->y = preamble->placed ? preamble->y : -(has_size ? height : pattern->height) / 2;
	runs->left = runs->x;
	runs->awaited = width > 0;
	return !pattern->open || pattern_open(pattern, error);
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
	const int states_in_letters = 24;
	const bool is_state = tag >= 'A' && tag < 'A' + states_in_letters;

	if (runs->has_prefix) {
		runs->has_prefix = false;
		return is_state ? pattern_read_state(pattern, states_in_letters + tag - 'A' + 1)
		                : -1;
	}
	if (tag == 'o' || (tag == 'O' && runs->in_capitals))
		return 1;
	if (tag == 'b' || tag == '.' || (tag == 'B' && runs->in_capitals))
		return 0;
	if (pattern->states == 2)
		return (tag >= 'a' && tag <= 'z') || (tag >= 'A' && tag <= 'Z') ? 1 : -1;
	return is_state ? pattern_read_state(pattern, tag - 'A' + 1) : -1;
}

/* Takes the tag that the text begins with, and its count. */
static bool take_run(struct span text, struct runs *runs, struct pattern *pattern,
                     struct error *error)
{
	const char tag = text.text[0];
	const int64_t count = MAX(1, (int64_t)runs->count);

	runs->count = 0;
	runs->begun = true;
	if (tag == '$' && !runs->has_prefix) {
		runs->x = runs->left;
		move_on(&runs->y, count);
		return true;
	}
	if (tag == '!' && !runs->has_prefix) {
		runs->ended = true;
		return true;
	}

	const int alive = read_cell(tag, runs, pattern);

	if (alive < 0)
		return syntax_refuse_cell(
		    text, pattern->states > 2 ? "a state of this rule" : "b, o, $ or !", error);
	if (alive > 0 && !pattern_add(pattern, runs->x, runs->y, count, error))
		return false;
	move_on(&runs->x, count);
	runs->has_cells = true;
	return true;
}

/* Whether the first line of runs has no cells but B and O.  A whole pattern of B alone is alive. */
static bool is_in_capitals(struct span line)
{
	const struct span cells = span_take_until(&line, "!");

	for (size_t at = 0; at < cells.length; at++)
		if (!span_is_one_of(cells.text[at], "BO$0123456789 \t"))
			return false;
	return span_has(cells, 'O') || line.length == 0;
}

static bool read_runs(struct span line, struct runs *runs, struct pattern *pattern,
                      struct error *error)
{
	if (!runs->has_cells)
		runs->in_capitals = is_in_capitals(line);
	for (size_t at = 0; at < line.length && !runs->ended; at++) {
		const char tag = line.text[at];

		if (span_is_digit(tag))
			runs->count = syntax_append_digit(runs->count, tag);
		else if (runs->count > INT64_MAX)
			return error_set(error, 0, "a count is over the limit of 2^63 - 1");
		else if (tag == 'p' && pattern->states > 2 && !runs->has_prefix)
			runs->has_prefix = true;
		else if (!span_is_blank(tag) &&
		         !take_run(span_after(line, at), runs, pattern, error))
			return false;
	}
	return true;
}

/* Only a "#CXRLE" line announces another pattern. */
enum source_status rle_find_next(struct input *input, struct pattern *pattern, struct error *error)
{
	enum source_status status;
	bool announced = false;

	input->preamble = (struct preamble){0};
	while ((status = input_next_line(input, error)) == SOURCE_OK &&
	       !(announced && rle_is_header(input->line))) {
		announced |= syntax_starts(input->line, "#CXRLE");
		if (announced)
			input_note_remark(input, pattern);
	}
	return status;
}

bool rle_read(struct input *input, struct pattern *pattern, struct error *error)
{
	enum source_status status = SOURCE_OK;
	struct runs runs = {0};

	pattern->open = true;
	if (!read_header(input, &runs, pattern, error))
		return false;
	while (!runs.ended && (status = input_next_line(input, error)) == SOURCE_OK)
		if (!syntax_starts(input->line, "#") &&
		    !read_runs(input->line, &runs, pattern, error))
			return false;
	if (status != SOURCE_END)
		return status == SOURCE_OK;
	if (runs.count != 0 || runs.has_prefix)
		return error_set(error, 0, "the pattern is truncated: it ends in a count");
	if (runs.awaited && !runs.begun)
		return error_set(error, 0, "the pattern is truncated: it has only a header");
	if (runs.begun)
		pattern->warning = "the pattern does not end with '!', so it may be cut short";
	return true;
}
