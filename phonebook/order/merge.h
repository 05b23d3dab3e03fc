/* Makes one contact of several that are the same person, with all that any of them says. */
#ifndef PHONEBOOK_ORDER_MERGE_H
#define PHONEBOOK_ORDER_MERGE_H

#include "phonebook/contact.h"

/* Room for the result.  A zeroed one is ready.  All of it is private. */
struct merge {
	struct buffer name, surname, numbers, properties;
};

/*
 * The result has the fullest spelling of the first one's name, and each number once, in its fullest
 * spelling.  Its text lies in `merge`, until the next call.  There is at least one contact.
 */
struct contact merge_contacts(struct merge *merge, const struct contact *contacts, size_t count);

void merge_free(struct merge *merge);

#endif
