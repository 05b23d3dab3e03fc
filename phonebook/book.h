/* Records held in memory, in an order.  A zeroed book is empty. */
#ifndef PHONEBOOK_BOOK_H
#define PHONEBOOK_BOOK_H

#include "error/error.h"
#include "phonebook/buffer.h"
#include "phonebook/record.h"

/* Some thirty million records.  Offsets into them fit in 32 bits. */
enum { book_limit_bytes = 1000 * 1000 * 1000 };

struct book {
	size_t count;

	/* The rest is private. */
	struct buffer text;   /* for each record its two flags, then its fields with NULs */
	struct buffer starts; /* their offsets as uint32_t, in the present order */
};

/* Fails if that many more bytes would pass the limit. */
bool book_has_room(const struct book *book, uint64_t bytes, struct error *error);

/* Adds a copy of the record. */
bool book_add(struct book *book, const struct record *record, struct error *error);

/* The record at an index in the present order, valid until the next addition. */
struct record book_get(const struct book *book, size_t index);

/* Moves the record at indices[i] to i, for each i.  It overwrites the indices. */
void book_reorder(struct book *book, uint32_t *indices);

void book_free(struct book *book);

#endif
