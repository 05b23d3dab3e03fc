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

static inline void buffer_add(struct buffer *buffer, struct span text)
{
	if (text.length > 0 && (text.length <= buffer->capacity - buffer->length ||
	                        buffer_reserve(buffer, text.length) != NULL)) {
		memcpy(buffer->bytes + buffer->length, text.text, text.length);
		buffer->length += text.length;
	}
}

static inline void buffer_add_byte(struct buffer *buffer, char byte)
{
	buffer_add(buffer, (struct span){&byte, 1});
}

void buffer_add_string(struct buffer *buffer, const char *string);

/* Adds the item and "; " to a list.  False if it is there, or the list has ended in "and more". */
bool buffer_add_once(struct buffer *list, struct span item);

/* The contents, valid until the next addition. */
static inline struct span buffer_span(const struct buffer *buffer)
{
	return (struct span){buffer->length > 0 ? buffer->bytes : "", buffer->length};
}

/* Returns false if it has `failed`. */
bool buffer_free(struct buffer *buffer);

#endif
