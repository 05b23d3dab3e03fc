#include "ekg/read/text/nested.h"

#include <inttypes.h>

/* An object that has not closed by then is no header. */
static const size_t most_header_bytes = 1 << 16;

/* About a hundred samples, and more than any list of settings has. */
static const size_t least_list_bytes = 400;

/* The byte at an offset, or NUL past the end or the longest header. */
static char byte_at(struct source *source, size_t offset)
{
	if (offset >= most_header_bytes || source_fill(source, offset + 1) <= offset)
		return '\0';
	return source->next[offset];
}

static size_t skip_space(struct source *source, size_t offset)
{
	while (span_is_one_of(byte_at(source, offset), " \t\r\n"))
		offset++;
	return offset;
}

/* Whether the object at the offset closes, and something other than more objects follows. */
static bool is_header(struct source *source, size_t offset)
{
	for (size_t depth = 1; depth > 0;) {
		const char byte = byte_at(source, ++offset);

		if (byte == '\0')
			return false;
		depth += byte == '{';
		depth -= byte == '}';
	}

	const char next = byte_at(source, skip_space(source, offset + 1));

	return next != '\0' && !span_is_one_of(next, "{,");
}

bool nested_check_json(struct source *source, struct error *error)
{
	const size_t start = skip_space(source, 0);
	const char first = byte_at(source, start);

	if (first != '[' && first != '{')
		return true;

	const char second = byte_at(source, skip_space(source, start + 1));

	if (first == '[' ? !span_is_one_of(second, "[{")
	                 : !span_is_one_of(second, "\"'") || is_header(source, start))
		return true;
	return error_set(error, 0,
	                 "this is JSON; take out its samples with jq, and give their rate, as in: "
	                 "jq '.samples[]' FILE | ekg -r 250");
}

bool nested_check_cell(struct span text, uint64_t line, struct error *error)
{
	bool quoted = false;
	size_t run = 0;

	for (size_t i = 0; i < text.length && run < least_list_bytes; i++) {
		quoted = quoted != (text.text[i] == '"');
		run = quoted && span_is_one_of(text.text[i], "0123456789,-. ") ? run + 1 : 0;
	}
	return run < least_list_bytes ||
	       error_set(error, line,
	                 "one cell holds a whole recording, as in the export of Withings; take it "
	                 "out, and give its frequency, as in: sed -n %" PRIu64
	                 "p FILE | grep -oE '[-0-9,. ]{200,}' | ekg -r 300",
	                 line);
}
