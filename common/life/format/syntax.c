#include "life/format/syntax.h"

#include "text/utf8.h"

#include <ctype.h>
#include <sys/param.h>

bool syntax_starts(struct span text, const char *prefix)
{
	return syntax_take(&text, prefix);
}

bool syntax_take(struct span *text, const char *prefix)
{
	struct span rest = span_trim(*text);

	if (!span_take(&rest, prefix))
		return false;
	*text = rest;
	return true;
}

bool syntax_take_remark(struct span *line, const char *word)
{
	struct span rest = *line;

	if (!syntax_take(&rest, word) || (rest.length > 1 && isalpha((unsigned char)rest.text[0]) &&
	                                  !span_is_digit(rest.text[1])))
		return false;
	*line = span_trim(rest);
	return true;
}

bool syntax_take_digits(struct span *text, uint64_t *number)
{
	const size_t length = text->length;

	for (*number = 0; text->length > 0 && span_is_digit(text->text[0]);
	     *text = span_after(*text, 1))
		*number = syntax_append_digit(*number, text->text[0]);
	return text->length < length;
}

bool syntax_take_number(struct span *text, int64_t *number)
{
	struct span rest = span_trim(*text);
	const bool negative = span_take(&rest, "-");
	uint64_t size;

	if (!syntax_take_digits(&rest, &size))
		return false;
	*number = (negative ? -1 : 1) * (int64_t)MIN(size, INT64_MAX);
	*text = rest;
	return true;
}

bool syntax_read_place(struct span text, int64_t *x, int64_t *y)
{
	if (!syntax_take_number(&text, x))
		return false;
	if (!syntax_take(&text, ","))
		syntax_take(&text, ";");
	return syntax_take_number(&text, y) && span_trim(text).length == 0;
}

bool syntax_is_remark(struct span line)
{
	return span_trim(line).length == 0 || syntax_starts(line, "#");
}

bool syntax_refuse_cell(struct span text, const char *expected, struct error *error)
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
