#include "text/fields.h"

static bool separates(char separator, char byte)
{
	return separator == ' ' ? span_is_blank(byte) : byte == separator;
}

/* Skips the blanks that do not separate. */
static const char *skip_padding(const char *at, const char *end, char separator)
{
	while (at < end && span_is_blank(*at) && !separates(separator, *at))
		at++;
	return at;
}

static const char *find_closing_quote(const char *at, const char *end)
{
	for (; at < end; at++)
		if (*at == '"' && (++at == end || *at != '"'))
			return at - 1;
	return end;
}

bool fields_next(struct fields *fields, struct field *field)
{
	const char separator = fields->separator;

	if (separator == ' ')
		fields->rest = span_trim(fields->rest);
	if (fields->done || (separator == ' ' && fields->rest.length == 0))
		return false;

	const char *const end = span_end(fields->rest);
	const char *const start = skip_padding(fields->rest.text, end, separator);
	const char *at = start;

	*field = (struct field){0};
	if (at < end && *at == '"') {
		const char *const quote = find_closing_quote(at + 1, end);

		field->span = span_between(at + 1, quote);
		field->unclosed = quote == end;
		at = field->unclosed ? end : skip_padding(quote + 1, end, separator);
		field->quoted = at == end || separates(separator, *at);
	}
	while (at < end && !separates(separator, *at))
		at++;
	if (!field->quoted)
		field->span = span_trim(span_between(start, at));
	fields->done = at == end;
	if (!fields->done)
		fields->rest = span_between(at + 1, end);
	return true;
}

size_t fields_value(const struct field *field, char *value)
{
	size_t length = 0;

	for (size_t i = 0; i < field->span.length; i++) {
		value[length++] = field->span.text[i];
		if (field->quoted && field->span.text[i] == '"')
			i++;
	}
	return length;
}
