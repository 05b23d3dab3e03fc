#include "text/words.h"

/* More than any real word has.  It keeps the time linear in the length of the text. */
static const size_t most_star_bytes = 64;

static bool is_small(char byte)
{
	return byte >= 'a' && byte <= 'z';
}

static bool is_capital(char byte)
{
	return byte >= 'A' && byte <= 'Z';
}

static bool is_letter(char byte)
{
	return is_small(byte) || is_capital(byte);
}

static bool is_in_word(struct span text, size_t at)
{
	return at < text.length && (is_letter(text.text[at]) || span_is_digit(text.text[at]) ||
	                            (unsigned char)text.text[at] >= 0x80);
}

/* Whether a part starts or ends before that byte. */
static bool is_edge(struct span text, size_t at)
{
	if (at == 0 || !is_in_word(text, at - 1) || !is_in_word(text, at))
		return true;

	const char *const here = text.text + at;

	return at >= 2 && is_letter(here[-2]) &&
	       ((is_small(here[-1]) && is_capital(*here)) ||
	        (is_letter(here[-1]) && span_is_digit(*here)));
}

static size_t skip_gap(struct span text, size_t at)
{
	while (at < text.length && !is_in_word(text, at))
		at++;
	return at;
}

/* Takes a byte or a set in brackets off the pattern, and returns whether it allows `byte`. */
static bool take_allows(const char **pattern, char byte)
{
	const int small = is_capital(byte) ? byte - 'A' + 'a' : byte;
	const char *item = *pattern;
	bool allows = false;

	if (*item != '[')
		return *(*pattern)++ == small;
	for (item++; *item != ']'; item++) {
		const char first = *item;

		if (item[1] == '-')
			item += 2;
		allows = allows || (small >= first && small <= *item);
	}
	*pattern = item + 1;
	return allows;
}

static bool has_ended(const char *pattern)
{
	return *pattern == '|' || *pattern == '\0';
}

/* Whether the first pattern of a list fits from `at` on; if `wholly`, up to the text's end. */
static bool fits(struct span text, size_t at, const char *pattern, bool wholly)
{
	while (*pattern != '*' && !has_ended(pattern)) {
		if (wholly || *pattern == ' ')
			at = skip_gap(text, at);
		if (*pattern == ' ')
			pattern++;
		else if (!is_in_word(text, at) || !take_allows(&pattern, text.text[at++]))
			return false;
	}
	if (*pattern != '*')
		return wholly ? skip_gap(text, at) == text.length : is_edge(text, at);
	for (size_t end = at; end <= at + most_star_bytes; end++) {
		if (fits(text, end, pattern + 1, wholly))
			return true;
		if (!is_in_word(text, end))
			break;
	}
	return false;
}

static bool any_fits(struct span text, size_t at, const char *patterns, bool wholly)
{
	for (; patterns != NULL; patterns = strchr(patterns, '|')) {
		patterns += *patterns == '|';
		if (!has_ended(patterns) && fits(text, at, patterns, wholly))
			return true;
	}
	return false;
}

bool words_have(struct span text, const char *patterns)
{
	for (size_t at = 0; at < text.length; at++)
		if (is_in_word(text, at) && is_edge(text, at) &&
		    any_fits(text, at, patterns, false))
			return true;
	return false;
}

bool words_are(struct span text, const char *patterns)
{
	const size_t start = skip_gap(text, 0);

	return start < text.length && any_fits(text, start, patterns, true);
}
