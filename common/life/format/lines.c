#include "life/format/lines.h"

#include "text/utf8.h"

#include <ctype.h>

enum source_status lines_next(struct reader *reader, struct error *error)
{
	if (!reader->line_is_held)
		return source_line(reader->source, MAX(lines_most_bytes, reader->row_bytes),
		                   &reader->line, error);
	reader->line_is_held = false;
	return SOURCE_OK;
}

bool lines_starts(struct span text, const char *prefix)
{
	return lines_take(&text, prefix);
}

bool lines_take(struct span *text, const char *prefix)
{
	struct span rest = span_trim(*text);

	if (!span_take(&rest, prefix))
		return false;
	*text = rest;
	return true;
}

bool lines_take_remark(struct span *line, const char *word)
{
	struct span rest = *line;

	if (!lines_take(&rest, word) || (rest.length > 1 && isalpha((unsigned char)rest.text[0]) &&
	                                 !span_is_digit(rest.text[1])))
		return false;
	*line = span_trim(rest);
	return true;
}

static bool take_digits(struct span *text, uint64_t *number)
{
	const size_t length = text->length;

	for (*number = 0; text->length > 0 && span_is_digit(text->text[0]);
	     *text = span_after(*text, 1))
		*number = lines_append_digit(*number, text->text[0]);
	return text->length < length;
}

bool lines_take_number(struct span *text, int64_t *number)
{
	struct span rest = span_trim(*text);
	const bool negative = span_take(&rest, "-");
	uint64_t size;

	if (!take_digits(&rest, &size))
		return false;
	*number = (negative ? -1 : 1) * (int64_t)MIN(size, INT64_MAX);
	*text = rest;
	return true;
}

void lines_read_generation(struct span text, struct pattern *pattern)
{
	text = span_trim(text);
	if (take_digits(&text, &pattern->generation) &&
	    (text.length == 0 || span_is_blank(text.text[0])))
		return;
	pattern->generation = 0;
	pattern->warning = "the generation is not a whole number from 0 up, so 0 is taken";
}

int lines_read_state(int64_t state, struct pattern *pattern)
{
	const int64_t boundary_state = 6;

	if (state > (pattern->has_history ? boundary_state : 1))
		return -1;
	if (state == boundary_state)
		pattern->warning = "LifeHistory's boundary cells are taken as empty; in Golly they "
		                   "kill their neighbours";
	return (int)(state % 2);
}

bool lines_is_remark(struct span line)
{
	return span_trim(line).length == 0 || lines_starts(line, "#");
}

/* Golly's bounded grids: one number stands for a square, and 0 for no end. */
static bool parse_grid(struct span text, bool *torus, int64_t *width, int64_t *height)
{
	*torus = lines_take(&text, "T");
	if (!(*torus || lines_take(&text, "P")) || !lines_take_number(&text, width))
		return false;
	*height = *width;
	if (lines_take(&text, ",") && !lines_take_number(&text, height))
		return false;
	return text.length == 0 && ((*width > 0 && *height > 0) || (*width == 0 && *height == 0));
}

bool lines_read_rule(const struct reader *reader, struct span text, struct pattern *pattern,
                     struct error *error)
{
	char name[200] = "";
	int states = 2;
	int64_t width;
	int64_t height;

	text = span_trim(text);
	text.length -= text.length > 0 && text.text[text.length - 1] == ',';
	memcpy(name, text.text, MIN(text.length, sizeof name - 1));

	char *const grid = strchr(name, ':');

	if (grid != NULL)
		*grid = '\0';
	pattern->has_rule = rule_parse(name, &pattern->rule, &states, error);
	pattern->has_history = states > 2;
	if (grid != NULL)
		*grid = ':';
	if (!pattern->has_rule && !reader->rule_is_given && text.length > 0)
		return false;
	if (grid == NULL)
		return true;
	if (!parse_grid(span_of(grid + 1), &pattern->torus, &width, &height))
		return error_set(error, 0,
		                 "the grid of %s is not supported: only a finite plane (:P) "
		                 "or a finite torus (:T) with no shift",
		                 name);
	pattern->torus &= width > 0;
	pattern->open &= width == 0;
	return width == 0 || pattern_grow(pattern, width, height, error);
}

bool lines_refuse_cell(struct span text, const char *expected, struct error *error)
{
	wchar_t character;
	const int length = (int)utf8_decode(text, &character);

	if (text.text[0] == '\0')
		return error_set(error, 0, "a zero byte is not %s", expected);
	/* It may look just like a space or an O. */
	if (length > 1)
		return error_set(error, 0, "'%.*s' (U+%04X) is not %s", length, text.text,
		                 (unsigned)character, expected);
	return error_set(error, 0, "'%c' is not %s", text.text[0], expected);
}
