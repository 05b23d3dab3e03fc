#include "phonebook/order/order.h"

#include <stdlib.h>

bool sort_start(struct sorting *sorting, const struct book *book, sort_key_maker *make_key)
{
	*sorting = (struct sorting){.keys = calloc(book->count + 1, sizeof *sorting->keys),
	                            .indices = calloc(book->count + 1, sizeof(uint32_t))};
	/* A record's index stands before its key, and so is found again after sorting. */
	for (uint32_t i = 0; i < book->count && !sorting->storage.failed; i++) {
		const struct record record = book_get(book, i);

		buffer_add(&sorting->storage, (struct span){(const char *)&i, sizeof i});
		make_key(&sorting->storage, &record);
		buffer_add_byte(&sorting->storage, '\0');
	}
	if (sorting->keys == NULL || sorting->indices == NULL || sorting->storage.failed)
		return false;

	const char *key = sorting->storage.bytes;

	for (size_t i = 0; i < book->count; i++, key += strlen(key) + 1) {
		key += sizeof(uint32_t);
		sorting->keys[i] = (const unsigned char *)key;
	}
	if (sradixsort(sorting->keys, (int)book->count, NULL, '\0') != 0)
		return false;
	for (size_t i = 0; i < book->count; i++)
		memcpy(&sorting->indices[i], sorting->keys[i] - sizeof(uint32_t), sizeof(uint32_t));
	return true;
}

void sort_finish(struct sorting *sorting)
{
	free((void *)sorting->keys);
	free(sorting->indices);
	buffer_free(&sorting->storage);
}

static void by_name(struct buffer *keys, const struct record *record)
{
	key_add(keys, record->name);
	key_add(keys, record->surname);
}

static void by_surname(struct buffer *keys, const struct record *record)
{
	key_add(keys, record->surname);
	key_add(keys, record->name);
}

bool sort_book(struct book *book, enum sort_order order, struct error *error)
{
	struct sorting sorting;

	if (order == SORT_NONE)
		return true;

	const bool done = sort_start(&sorting, book, order == SORT_BY_NAME ? by_name : by_surname);

	if (done)
		book_reorder(book, sorting.indices);
	sort_finish(&sorting);
	return done || error_no_memory(error);
}
