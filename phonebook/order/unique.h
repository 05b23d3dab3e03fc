/* Finds the contacts of a book that are one person.  It is strict: are these certainly one? */
#ifndef PHONEBOOK_ORDER_UNIQUE_H
#define PHONEBOOK_ORDER_UNIQUE_H

#include "phonebook/book.h"

/*
 * Makes each person one contact, in the place of the first.  Two contacts are one person if they
 * have the same UID, or the same name and a number or an address in common.  For lines and rows,
 * the name is enough.
 */
void unique_merge(struct book *book);

#endif
