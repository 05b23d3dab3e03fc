#include "phonebook/order/sort.h"

#include "phonebook/order/key.h"

#include <stdlib.h>

void sort_by_name(struct buffer *keys, const struct contact *contact)
{
	key_add(keys, contact->name);
	key_add(keys, contact->surname);
}

void sort_by_surname(struct buffer *keys, const struct contact *contact)
{
	key_add(keys, contact->surname);
	key_add(keys, contact->name);
}

void sort_book(struct book *book, sort_order *order)
{
	const unsigned char **const keys = must_have(calloc(book->count + 1, sizeof *keys));
	const size_t start_bytes = sizeof *book->starts;
	struct buffer storage = {0};

	/* A contact's start stands before its key, and so is found again after sorting. */
	for (size_t i = 0; i < book->count; i++) {
		const struct contact contact = book_get(book, i);

		buffer_add(&storage, (struct span){(const char *)&book->starts[i], start_bytes});
		order(&storage, &contact);
		buffer_add_byte(&storage, '\0');
	}
	for (size_t i = 0, at = start_bytes; i < book->count; i++) {
		keys[i] = (const unsigned char *)storage.bytes + at;
		at += strlen(storage.bytes + at) + 1 + start_bytes;
	}
	if (sradixsort(keys, (int)book->count, NULL, '\0') != 0)
		must_have(NULL);
	for (size_t i = 0; i < book->count; i++)
		memcpy(&book->starts[i], keys[i] - start_bytes, start_bytes);
	free((void *)keys);
	buffer_free(&storage);
}
