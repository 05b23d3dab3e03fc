#include "phonebook/book.h"

/* Sorted records lie scattered.  Fetching this far ahead saves a quarter of a sort's time. */
static const size_t prefetch_records = 16;

static uint32_t *starts_of(const struct book *book)
{
	return (uint32_t *)(void *)book->starts.bytes;
}

static char *put_field(char *room, struct span field)
{
	memcpy(room, field.text, field.length);
	room[field.length] = '\0';
	return room + field.length + 1;
}

bool book_has_room(const struct book *book, uint64_t bytes, struct error *error)
{
	return book->text.length + bytes <= book_limit_bytes ||
	       error_set(error, 0, "the records take more than the limit of %d bytes",
	                 book_limit_bytes);
}

bool book_add(struct book *book, const struct record *record, struct error *error)
{
	const size_t size =
	    record->name.length + record->surname.length + record->number.length + 4;

	if (!book_has_room(book, size, error))
		return false;

	char *room = buffer_reserve(&book->text, size);

	if (room == NULL || buffer_reserve(&book->starts, sizeof(uint32_t)) == NULL)
		return error_no_memory(error);
	*room++ = (char)(record->continues | record->is_plain << 1);
	put_field(put_field(put_field(room, record->name), record->surname), record->number);
	starts_of(book)[book->count++] = (uint32_t)book->text.length;
	book->starts.length += sizeof(uint32_t);
	book->text.length += size;
	return true;
}

struct record book_get(const struct book *book, size_t index)
{
	if (index + prefetch_records < book->count) {
		const char *const ahead =
		    book->text.bytes + starts_of(book)[index + prefetch_records];

		__builtin_prefetch(ahead);
		__builtin_prefetch(ahead + 48);
	}

	const char *const start = book->text.bytes + starts_of(book)[index];
	const struct span name = span_of(start + 1);
	const struct span surname = span_of(span_end(name) + 1);

	return (struct record){name, surname, span_of(span_end(surname) + 1), start[0] & 1,
	                       start[0] >> 1};
}

void book_reorder(struct book *book, uint32_t *indices)
{
	for (size_t i = 0; i < book->count; i++)
		indices[i] = starts_of(book)[indices[i]];
	for (size_t i = 0; i < book->count; i++)
		starts_of(book)[i] = indices[i];
}

void book_free(struct book *book)
{
	buffer_free(&book->text);
	buffer_free(&book->starts);
	book->count = 0;
}
