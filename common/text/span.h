/* A stretch of bytes that somebody else owns. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct span {
	const char *text; /* not ended by a NUL, and may hold one */
	size_t length;
};

static inline bool span_equals(struct span a, struct span b)
{
	return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

/* Whether it is exactly that string, letter case included. */
static inline bool span_is(struct span span, const char *string)
{
	return span_equals(span, (struct span){string, strlen(string)});
}

static inline bool span_is_blank(char byte)
{
	return byte == ' ' || byte == '\t';
}

/* The span without the spaces and tabs at its two ends. */
static inline struct span span_trim(struct span span)
{
	while (span.length > 0 && span_is_blank(span.text[0])) {
		span.text++;
		span.length--;
	}
	while (span.length > 0 && span_is_blank(span.text[span.length - 1]))
		span.length--;
	return span;
}

#endif
