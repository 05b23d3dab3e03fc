/* Puts the contacts of a book in alphabetical order. */
#ifndef PHONEBOOK_ORDER_SORT_H
#define PHONEBOOK_ORDER_SORT_H

#include "phonebook/book.h"

/* Adds the bytes, none of them NUL, that a contact is sorted by. */
typedef void sort_order(struct buffer *keys, const struct contact *contact);
sort_order sort_by_name, sort_by_surname;

/* Equal contacts keep the order that they had. */
void sort_book(struct book *book, sort_order *order);

#endif
