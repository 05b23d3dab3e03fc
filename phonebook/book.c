#include "phonebook/book.h"

#include "phonebook/order/key.h"
#include "phonebook/order/radix.h"
#include "phonebook/scan.h"

/* Some thirty million records.  Offsets into them, and into their keys, fit in 32 bits. */
static const size_t limit_bytes = (size_t)1000 * 1000 * 1000;

/* Sorted records lie scattered, so those this far ahead are called into the cache. */
static const size_t prefetch_records = 16;

enum { continues = 1, is_plain = 2 };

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

bool book_add(struct book *book, const struct record *record, struct error *error)
{
	const size_t size =
	    record->name.length + record->surname.length + record->number.length + 4;

	if (book->text.length + size > limit_bytes)
		return error_set(error, 0, "the records take more than the limit of %zu bytes",
		                 limit_bytes);

	char *room = buffer_reserve(&book->text, size);

	if (room == NULL || buffer_reserve(&book->starts, sizeof(uint32_t)) == NULL)
		return error_no_memory(error);
	*room++ = (char)((record->continues ? continues : 0) | (record->is_plain ? is_plain : 0));
	put_field(put_field(put_field(room, record->name), record->surname), record->number);
	starts_of(book)[book->count++] = (uint32_t)book->text.length;
	book->starts.length += sizeof(uint32_t);
	book->text.length += size;
	return true;
}

static struct span field_at(const char *start)
{
	return (struct span){start, strlen(start)};
}

static struct record record_at(const char *start)
{
	const struct span name = field_at(start + 1);
	const struct span surname = field_at(scan_end(name) + 1);

	return (struct record){name, surname, field_at(scan_end(surname) + 1), start[0] & continues,
	                       start[0] & is_plain};
}

struct record book_get(const struct book *book, size_t index)
{
	if (index + prefetch_records < book->count) {
		const char *const ahead =
		    book->text.bytes + starts_of(book)[index + prefetch_records];

		__builtin_prefetch(ahead);
		__builtin_prefetch(ahead + 48);
	}
	return record_at(book->text.bytes + starts_of(book)[index]);
}

/* Adds the record's start, then its key.  Returns the offset of the key. */
static uint32_t add_key(struct buffer *keys, uint32_t start, struct span first, struct span second)
{
	char *const room = buffer_reserve(keys, sizeof start + key_room(first) + key_room(second) +
	                                            radix_chunk_bytes);

	if (room == NULL)
		return 0;
	memcpy(room, &start, sizeof start);

	char *const key = room + sizeof start;
	char *const end = key_write(key_write(key, first), second);

	memset(end, 0, radix_chunk_bytes);
	keys->length +=
	    sizeof start + ((size_t)(end - key) / radix_chunk_bytes + 1) * radix_chunk_bytes;
	return (uint32_t)(key - keys->bytes);
}

bool book_sort(struct book *book, enum book_order order, struct error *error)
{
	uint32_t *const starts = starts_of(book);
	struct buffer keys = {0};
	uint32_t start = 0;

	for (size_t i = 0; i < book->count && !keys.failed; i++) {
		const struct record record = record_at(book->text.bytes + start);

		if (order == BOOK_BY_NAME)
			starts[i] = add_key(&keys, start, record.name, record.surname);
		else if (order == BOOK_BY_SURNAME)
			starts[i] = add_key(&keys, start, record.surname, record.name);
		else
			starts[i] = start;
		start = (uint32_t)(scan_end(record.number) + 1 - book->text.bytes);
	}
	if (order == BOOK_AS_ADDED || keys.bytes == NULL)
		return !keys.failed || error_no_memory(error);

	const bool sorted = !keys.failed && radix_sort(starts, book->count, keys.bytes);

	for (size_t i = 0; sorted && i < book->count; i++)
		memcpy(&starts[i], keys.bytes + starts[i] - sizeof start, sizeof start);
	buffer_free(&keys);
	return sorted || error_no_memory(error);
}

void book_free(struct book *book)
{
	buffer_free(&book->text);
	buffer_free(&book->starts);
	book->count = 0;
}
