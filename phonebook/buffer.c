#include "phonebook/buffer.h"

#include "cli/cli.h"

#include <stdlib.h>

/* A list goes in one message.  All the headings of Outlook take half of this. */
static const size_t list_bytes = 4000;

void *must_have(void *memory)
{
	if (memory == NULL)
		cli_fail("out of memory");
	return memory;
}

char *buffer_reserve(struct buffer *buffer, size_t more)
{
	if (buffer->bytes == NULL || more > buffer->capacity - buffer->length) {
		/* Growing by a quarter keeps a large book's unused room small. */
		buffer->capacity = buffer->length + more + buffer->length / 4 + 256;
		buffer->bytes = must_have(realloc(buffer->bytes, buffer->capacity));
	}
	return buffer->bytes + buffer->length;
}

void *buffer_add_item(struct buffer *array, size_t size)
{
	void *const item = memset(buffer_reserve(array, size), 0, size);

	array->length += size;
	return item;
}

bool buffer_add_once(struct buffer *list, struct span item)
{
	if (list->length > list_bytes)
		return false;
	for (size_t at = 0; at + item.length + 2 <= list->length; at++)
		if ((at == 0 || (at > 1 && list->bytes[at - 2] == ';')) &&
		    list->bytes[at + item.length] == ';' &&
		    span_equals(item, (struct span){list->bytes + at, item.length}))
			return false;
	buffer_add(list, item);
	buffer_add_string(list, list->length + 2 > list_bytes ? "; and more; " : "; ");
	return true;
}

void buffer_free(struct buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (struct buffer){0};
}
