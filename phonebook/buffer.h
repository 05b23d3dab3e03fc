/* Bytes that grow as they are added.  A zeroed buffer is empty.  Lack of memory is fatal. */
#ifndef PHONEBOOK_BUFFER_H
#define PHONEBOOK_BUFFER_H

#include "text/span.h"

struct buffer {
	char *bytes;
	size_t length;
	size_t capacity;
};

/* Returns what an allocation gave, or ends the program if that is NULL. */
void *must_have(void *memory);

/* Makes room for `more` bytes and returns where they go.  The bytes may move. */
char *buffer_reserve(struct buffer *buffer, size_t more);

static inline void buffer_add(struct buffer *buffer, struct span text)
{
	if (text.length >= buffer->capacity - buffer->length)
		buffer_reserve(buffer, text.length);
	memcpy(buffer->bytes + buffer->length, text.text, text.length);
	buffer->length += text.length;
}

static inline void buffer_add_byte(struct buffer *buffer, char byte)
{
	buffer_add(buffer, (struct span){&byte, 1});
}

static inline void buffer_add_string(struct buffer *buffer, const char *string)
{
	buffer_add(buffer, span_of(string));
}

/* Empties the buffer, and returns it. */
static inline struct buffer *buffer_clear(struct buffer *buffer)
{
	buffer->length = 0;
	return buffer;
}

/* Makes a buffer an array: adds an item of that size, zeroed, and returns it.  Items may move. */
void *buffer_add_item(struct buffer *array, size_t size);

/* Adds the item and "; " to a list.  False if it is there, or the list has ended in "and more". */
bool buffer_add_once(struct buffer *list, struct span item);

/* The contents, valid until the next addition. */
static inline struct span buffer_span(const struct buffer *buffer)
{
	return (struct span){buffer->length > 0 ? buffer->bytes : "", buffer->length};
}

void buffer_free(struct buffer *buffer);

#endif
