#include "phonebook/order/order.h"

#include <stdlib.h>

struct sorting sort_start(const struct book *book, sort_order *order)
{
	struct sorting sorting = {must_have(calloc(book->count + 1, sizeof *sorting.keys)),
	                          .indices = must_have(calloc(book->count + 1, sizeof(uint32_t)))};

	/* A record's index stands before its key, and so is found again after sorting. */
	for (uint32_t i = 0; i < book->count; i++) {
		const struct record record = book_get(book, i);

		buffer_add(&sorting.storage, (struct span){(const char *)&i, sizeof i});
		order(&sorting.storage, &record);
		buffer_add_byte(&sorting.storage, '\0');
	}

	const char *key = sorting.storage.bytes;

	for (size_t i = 0; i < book->count; i++, key += strlen(key) + 1) {
		key += sizeof(uint32_t);
		sorting.keys[i] = (const unsigned char *)key;
	}
	if (sradixsort(sorting.keys, (int)book->count, NULL, '\0') != 0)
		must_have(NULL);
	for (size_t i = 0; i < book->count; i++)
		memcpy(&sorting.indices[i], sorting.keys[i] - sizeof(uint32_t), sizeof(uint32_t));
	return sorting;
}

void sort_finish(struct sorting *sorting)
{
	free((void *)sorting->keys);
	free(sorting->indices);
	buffer_free(&sorting->storage);
}

void sort_by_name(struct buffer *keys, const struct record *record)
{
	key_add(keys, record->name);
	key_add(keys, record->surname);
}

void sort_by_surname(struct buffer *keys, const struct record *record)
{
	key_add(keys, record->surname);
	key_add(keys, record->name);
}

void sort_book(struct book *book, sort_order *order)
{
	struct sorting sorting = sort_start(book, order);

	book_reorder(book, sorting.indices);
	sort_finish(&sorting);
}
