#include "phonebook/buffer.h"

#include <stdlib.h>
#include <string.h>

char *buffer_reserve(struct buffer *buffer, size_t more)
{
	if (buffer->bytes == NULL || more > buffer->capacity - buffer->length) {
		/* Growing by a quarter keeps a large book's unused room small. */
		const size_t capacity = buffer->length + more + buffer->length / 4 + 256;
		char *const larger = realloc(buffer->bytes, capacity);

		if (larger == NULL) {
			buffer->failed = true;
			return NULL;
		}
		buffer->bytes = larger;
		buffer->capacity = capacity;
	}
	return buffer->bytes + buffer->length;
}

void buffer_add(struct buffer *buffer, struct span text)
{
	char *const room = buffer_reserve(buffer, text.length);

	if (room != NULL && text.length > 0) {
		memcpy(room, text.text, text.length);
		buffer->length += text.length;
	}
}

void buffer_add_byte(struct buffer *buffer, char byte)
{
	char *const room = buffer_reserve(buffer, 1);

	if (room != NULL) {
		*room = byte;
		buffer->length++;
	}
}

void buffer_add_string(struct buffer *buffer, const char *string)
{
	buffer_add(buffer, (struct span){string, strlen(string)});
}

void buffer_free(struct buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (struct buffer){0};
}
