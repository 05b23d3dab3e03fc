#include "format/lines.h"

#include "text/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

/* A row of four million cells. */
static const size_t most_line_bytes = (size_t)4 << 20;

/* Far past any limit, yet sums of it cannot overflow. */
static const int64_t huge = 1000000000000000;

enum source_status lines_next(struct reader *reader, struct error *error)
{
	if (!reader->line_is_held)
		return source_line(reader->source, most_line_bytes, &reader->line, error);
	reader->line_is_held = false;
	return SOURCE_OK;
}

static void drop(struct span *text, size_t count)
{
	text->text += count;
	text->length -= count;
}

bool lines_starts(struct span text, const char *prefix)
{
	return lines_take(&text, prefix);
}

bool lines_take(struct span *text, const char *prefix)
{
	const struct span rest = span_trim(*text);
	const size_t length = strlen(prefix);

	if (rest.length < length || strncasecmp(rest.text, prefix, length) != 0)
		return false;
	*text = rest;
	drop(text, length);
	return true;
}

bool lines_take_number(struct span *text, int64_t *number)
{
	struct span rest = span_trim(*text);
	const bool negative = lines_take(&rest, "-");

	if (rest.length == 0 || !isdigit((unsigned char)rest.text[0]))
		return false;
	for (*number = 0; rest.length > 0 && isdigit((unsigned char)rest.text[0]); drop(&rest, 1))
		*number = MIN(huge, *number * 10 + (rest.text[0] - '0'));
	*number = negative ? -*number : *number;
	*text = rest;
	return true;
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
	return text.length == 0 && *width > 0 && *height > 0;
}

bool lines_read_rule(const struct reader *reader, struct span text, struct pattern *pattern,
                     struct error *error)
{
	char name[200] = "";
	int64_t width;
	int64_t height;

	text = span_trim(text);
	text.length -= text.length > 0 && text.text[text.length - 1] == ',';
	memcpy(name, text.text, MIN(text.length, sizeof name - 1));

	char *const grid = strchr(name, ':');

	if (grid != NULL)
		*grid = '\0';
	pattern->has_rule = rule_parse(name, &pattern->rule);
	if (grid != NULL)
		*grid = ':';
	if (!pattern->has_rule && !reader->rule_is_given && text.length > 0)
		return error_set(error, reader->source->line,
		                 "the rule %s is not a two-state Life-like rule such as B3/S23",
		                 name);
	if (grid == NULL)
		return true;
	if (!parse_grid((struct span){grid + 1, strlen(grid + 1)}, &pattern->torus, &width,
	                &height))
		return error_set(error, reader->source->line,
		                 "the grid of %s is not supported: only a finite plane (:P) "
		                 "or a finite torus (:T) with no shift",
		                 name);
	pattern->open = false;
	return pattern_grow(pattern, width, height, error);
}

bool lines_refuse_cell(uint64_t line, struct span text, const char *expected, struct error *error)
{
	wchar_t character;
	const int length = (int)utf8_decode(text, &character);

	if (text.text[0] == '\0')
		return error_set(error, line, "a zero byte is not %s", expected);
	/* It may look just like a space or an O. */
	if (length > 1)
		return error_set(error, line, "'%.*s' (U+%04X) is not %s", length, text.text,
		                 (unsigned)character, expected);
	return error_set(error, line, "'%c' is not %s", text.text[0], expected);
}
