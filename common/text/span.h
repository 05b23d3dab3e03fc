/* A stretch of bytes that somebody else owns.  Only ASCII bytes have a meaning here. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

struct span {
	const char *text; /* not ended by a NUL, and may hold one */
	size_t length;
};

static inline struct span span_of(const char *string)
{
	return (struct span){string, strlen(string)};
}

static inline struct span span_between(const char *start, const char *end)
{
	return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_end(struct span span)
{
	return span.text + span.length;
}

/* What follows the first `count` bytes. */
static inline struct span span_after(struct span span, size_t count)
{
	return (struct span){span.text + count, span.length - count};
}

static inline bool span_equals(struct span a, struct span b)
{
	return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

/* Whether it is exactly that string, letter case included. */
static inline bool span_is(struct span span, const char *string)
{
	return span_equals(span, span_of(string));
}

/* Letter case is ignored, in this and the next two. */
static inline bool span_starts_with(struct span span, const char *start)
{
	const size_t length = strlen(start);

	/* The first byte mostly settles it, and saves a call. */
	return length == 0 ||
	       (span.length >= length && (span.text[0] | 0x20) == (start[0] | 0x20) &&
	        strncasecmp(span.text, start, length) == 0);
}

/* Takes `start` off the front of the span, if it is there. */
static inline bool span_take(struct span *span, const char *start)
{
	if (!span_starts_with(*span, start))
		return false;
	*span = span_after(*span, strlen(start));
	return true;
}

/* Whether it is an item of a list such as "one|two", or just "one". */
static inline bool span_is_listed(struct span span, const char *list)
{
	for (size_t length;; list += length + 1) {
		length = strcspn(list, "|");
		if (length == span.length &&
		    (length == 0 || strncasecmp(list, span.text, length) == 0))
			return true;
		if (list[length] == '\0')
			return false;
	}
}

static inline bool span_has(struct span span, char byte)
{
	return span.length > 0 && memchr(span.text, byte, span.length) != NULL;
}

/* Unlike strchr, it finds no NUL in the set. */
static inline bool span_is_one_of(char byte, const char *set)
{
	while (*set != '\0' && *set != byte)
		set++;
	return *set != '\0';
}

/* Takes the bytes before the first that is in `ends`, or all, off the front; returns them. */
static inline struct span span_take_until(struct span *span, const char *ends)
{
	struct span taken = {span->text, 0};

	while (taken.length < span->length && !span_is_one_of(taken.text[taken.length], ends))
		taken.length++;
	if (taken.length > 0)
		*span = span_after(*span, taken.length);
	return taken;
}

static inline bool span_is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static inline bool span_is_blank(char byte)
{
	return byte == ' ' || byte == '\t';
}

/* The span without the spaces and tabs at its two ends. */
static inline struct span span_trim(struct span span)
{
	while (span.length > 0 && span_is_blank(span.text[0]))
		span = span_after(span, 1);
	while (span.length > 0 && span_is_blank(span.text[span.length - 1]))
		span.length--;
	return span;
}

#endif
