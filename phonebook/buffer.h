/* Bytes that grow as they are added.  A zeroed buffer is empty. */
#ifndef PHONEBOOK_BUFFER_H
#define PHONEBOOK_BUFFER_H

#include "text/span.h"

struct buffer {
	char *bytes;
	size_t length;
	size_t capacity;
	bool failed; /* memory ran out at some time, and that addition was left out */
};

/* Makes room for `more` bytes and returns where they go, or NULL.  The bytes may move. */
char *buffer_reserve(struct buffer *buffer, size_t more);

void buffer_add(struct buffer *buffer, struct span text);
void buffer_add_byte(struct buffer *buffer, char byte);
void buffer_add_string(struct buffer *buffer, const char *string);

/* The contents, valid until the next addition. */
static inline struct span buffer_span(const struct buffer *buffer)
{
	return (struct span){buffer->length > 0 ? buffer->bytes : "", buffer->length};
}

void buffer_free(struct buffer *buffer);

#endif
