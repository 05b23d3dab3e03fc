/* Puts the records of a book in order, and merges those that repeat. */
#ifndef PHONEBOOK_ORDER_ORDER_H
#define PHONEBOOK_ORDER_ORDER_H

#include "phonebook/book.h"

/* Adds the bytes, none of them NUL, that a record is sorted by. */
typedef void sort_order(struct buffer *keys, const struct record *record);
sort_order sort_by_name, sort_by_surname;

/* Equal records keep the order that they had. */
void sort_book(struct book *book, sort_order *order);

/*
 * Keeps each name with each of its numbers once: where it first was, in its fullest spelling.
 * With `gather`, the records of a name also become one contact, where the first of them was.
 */
void unique_merge(struct book *book, bool gather);

/*
 * Adds a key: bytes whose order is the Polish alphabetical order of the text.  It holds no NUL
 * and is not the start of another, so the keys of several fields may be joined.
 */
void key_add(struct buffer *keys, struct span text);

#endif
