/* Records held in memory, and their order.  A zeroed book is empty. */
#ifndef PHONEBOOK_BOOK_H
#define PHONEBOOK_BOOK_H

#include "error/error.h"
#include "phonebook/buffer.h"
#include "phonebook/record.h"

struct book {
	size_t count;

	/* The rest is private. */
	struct buffer text;   /* for each record its flags, then its fields, each with a NUL */
	struct buffer starts; /* their offsets as uint32_t, in the present order */
};

enum book_order { BOOK_AS_ADDED, BOOK_BY_NAME, BOOK_BY_SURNAME };

/* Adds a copy of the record. */
bool book_add(struct book *book, const struct record *record, struct error *error);

/* The record at an index in the present order, valid until the next addition. */
struct record book_get(const struct book *book, size_t index);

/* Equal records come in the order of their adding.  After a failure the book can only be freed. */
bool book_sort(struct book *book, enum book_order order, struct error *error);

void book_free(struct book *book);

#endif
