#include "ekg/read/text/topic.h"

#include "text/words.h"

#include <ctype.h>
#include <sys/param.h>

/* A name is looked for no further back, so that a header of many settings takes linear time. */
static const ptrdiff_t most_bytes_back = 2000;

/* Keys whose value says what the settings after it are of. */
static const char owner_words[] = "sensor|signal|channel|stream|modality";

/* A date tells nothing, nor does the address or port by which OpenSignals names its settings. */
static struct span name_or_none(struct span text)
{
	text = span_trim(text);
	for (size_t i = 0; i < text.length; i++)
		if (!isalnum((unsigned char)text.text[i]) &&
		    !span_is_one_of(text.text[i], " _\"'") &&
		    (text.text[i] != ':' ||
		     (i + 1 < text.length && span_is_digit(text.text[i + 1]))))
			return span_of("");
	return words_are(text, "com[0-9]*") ? span_of("") : text;
}

/* As in "imu": {"rate": 52}.  The table keeps its lines one after the other. */
static struct span find_object(const char *start, const char *at)
{
	for (size_t depth = 1; depth > 0; at--) {
		if (at == start)
			return span_of("");
		depth += at[-1] == '}';
		depth -= at[-1] == '{';
	}

	const char *const brace = at;

	for (size_t quotes = 0; at > start && quotes < 2 && !span_is_one_of(at[-1], "{[,"); at--)
		quotes += span_is_one_of(at[-1], "\"'");
	return span_is_one_of(*at, "\"'") ? name_or_none(span_between(at, brace)) : span_of("");
}

/* As in IMU,rate,52.  With a cell more or less, the first is part of another setting. */
static struct span find_cell(struct span before)
{
	const struct span first = span_take_until(&before, ",;\t");

	if (before.length == 0)
		return span_of("");

	const char separator[] = {before.text[0], '\0'};

	before = span_after(before, 1);
	span_take_until(&before, separator);
	return span_is(span_trim(before), separator) || span_is(before, separator)
	           ? name_or_none(first)
	           : span_of("");
}

static size_t indent(struct span text)
{
	size_t count = 0;

	while (count < text.length && span_is_one_of(text.text[count], " \t#%"))
		count++;
	return count;
}

/* Whether it is "sensor", "Signal type" or the like, and not "Signal quality". */
static bool is_owner_key(struct span key)
{
	key = span_trim(key);

	const struct span first = span_take_until(&key, " _");

	return words_have(first, owner_words) &&
	       (key.length == 0 || words_have(key, "type|name|label"));
}

/* As in [IMU] or "Sensor: IMU", up to a blank line, or in "imu:" above lines indented further. */
static struct span find_heading(const struct table *table, const struct table_line *line,
                                const char *start)
{
	size_t least_indent = indent(line->text);

	while (line > table->lines && (--line)->text.text >= start) {
		const size_t own = indent(line->text);
		const struct span text = span_trim(span_after(line->text, own));

		if (text.length == 0)
			break;
		if (text.text[0] == '[' && span_end(text)[-1] == ']')
			return name_or_none(span_between(text.text + 1, span_end(text) - 1));
		if (own < least_indent && span_end(text)[-1] == ':')
			return name_or_none(text);

		struct span value = text;

		if (is_owner_key(span_take_until(&value, ":=,;\t")) && value.length > 1)
			return value;
		least_indent = MIN(least_indent, own);
	}
	return span_of("");
}

struct span topic_find(const struct table *table, const struct table_line *line, const char *number)
{
	const char *const start = number - MIN(number - table->bytes, most_bytes_back);
	struct span topic = find_object(start, number);

	if (topic.length == 0 && line->text.text >= start)
		topic = find_cell(span_between(line->text.text, number));
	return topic.length > 0 ? topic : find_heading(table, line, start);
}

struct span topic_below(struct cells names, struct cells values)
{
	for (size_t j = 0; j < names.count; j++)
		if (is_owner_key(names.items[j]) && cell_kind(cell_at(values, j)) == CELL_TEXT)
			return cell_at(values, j);
	return span_of("");
}
