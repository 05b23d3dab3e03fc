/* Small questions about a stretch of text.  Only ASCII bytes have a meaning here. */
#ifndef PHONEBOOK_SCAN_H
#define PHONEBOOK_SCAN_H

#include "text/span.h"

#include <string.h>
#include <strings.h>

static inline struct span scan_between(const char *start, const char *end)
{
	return (struct span){start, (size_t)(end - start)};
}

static inline const char *scan_end(struct span text)
{
	return text.text + text.length;
}

/* What follows the first `count` bytes. */
static inline struct span scan_after(struct span text, size_t count)
{
	return (struct span){text.text + count, text.length - count};
}

static inline bool scan_is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static inline bool scan_is_one_of(char byte, const char *set)
{
	for (; *set != '\0'; set++)
		if (*set == byte)
			return true;
	return false;
}

static inline bool scan_has(struct span text, char byte)
{
	return text.length > 0 && memchr(text.text, byte, text.length) != NULL;
}

static inline bool scan_has_any(struct span text, const char *set)
{
	for (; *set != '\0'; set++)
		if (scan_has(text, *set))
			return true;
	return false;
}

/* Letter case is ignored, in this and the next two.  What is sought is not empty. */
static inline bool scan_starts_with(struct span text, const char *start)
{
	/* The first byte mostly settles it, and saves a call. */
	return text.length >= strlen(start) && (text.text[0] | 0x20) == (start[0] | 0x20) &&
	       strncasecmp(text.text, start, strlen(start)) == 0;
}

static inline bool scan_is(struct span text, const char *word)
{
	return text.length == strlen(word) && scan_starts_with(text, word);
}

/* Whether the text is an item of a list such as "one|two|". */
static inline bool scan_is_listed(struct span text, const char *list)
{
	for (const char *bar; (bar = strchr(list, '|')) != NULL; list = bar + 1)
		if ((size_t)(bar - list) == text.length &&
		    strncasecmp(list, text.text, text.length) == 0)
			return true;
	return false;
}

static inline size_t scan_count_digits(struct span text)
{
	size_t count = 0;

	for (size_t i = 0; i < text.length; i++)
		count += scan_is_digit(text.text[i]);
	return count;
}

#endif
