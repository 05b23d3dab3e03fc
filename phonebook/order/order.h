/* Puts the records of a book in order, and merges those that repeat. */
#ifndef PHONEBOOK_ORDER_ORDER_H
#define PHONEBOOK_ORDER_ORDER_H

#include "phonebook/book.h"

enum sort_order { SORT_NONE, SORT_BY_NAME, SORT_BY_SURNAME };

/* Equal records keep the order that they had. */
bool sort_book(struct book *book, enum sort_order order, struct error *error);

/*
 * Keeps each name with each of its numbers once: where it first was, in its fullest spelling.
 * With `gather`, the records of a name also become one contact, where the first of them was.
 */
bool unique_merge(struct book *book, bool gather, struct error *error);

/*
 * Adds a key: bytes whose order is the Polish alphabetical order of the text.  It holds no NUL
 * and is not the start of another, so the keys of several fields may be joined.
 */
void key_add(struct buffer *keys, struct span text);

typedef void sort_key_maker(struct buffer *keys, const struct record *record);

/* The keys of a book's records as strings in ascending order, and whose each is. */
struct sorting {
	const unsigned char **keys;
	uint32_t *indices;
	struct buffer storage;
};

/* Fails if memory runs out.  Release with sort_finish, also after a failure. */
bool sort_start(struct sorting *sorting, const struct book *book, sort_key_maker *make_key);
void sort_finish(struct sorting *sorting);

#endif
