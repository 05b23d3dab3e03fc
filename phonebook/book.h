/* A book: contacts in memory, in an order. */
#ifndef PHONEBOOK_BOOK_H
#define PHONEBOOK_BOOK_H

#include "phonebook/contact.h"

#include <stdint.h>

/* Of names and numbers: some thirty million lines.  Offsets into them fit in 32 bits. */
enum { book_limit_bytes = 1000 * 1000 * 1000 };

/* A zeroed book is empty.  It owns the text of its contacts. */
struct book {
	size_t count;
	uint32_t *starts; /* one for each contact; move or drop them to change the order */

	/* The rest is private. */
	size_t capacity;
	struct buffer text;       /* what a list shows of each contact, close together */
	struct buffer properties; /* the rest, which with photos is far more */
	uint64_t listed_bytes;    /* counting a name once for each of its numbers */
};

/* Adds a copy of a contact whose text is not the book's own.  Past the limit it ends the program.
 */
void book_add(struct book *book, const struct contact *contact);

/* The contact at an index in the present order, valid until the next addition. */
struct contact book_get(const struct book *book, size_t index);

void book_free(struct book *book);

#endif
