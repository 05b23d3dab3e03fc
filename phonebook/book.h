/* A record, which is one name with one number, and a book of them in memory. */
#ifndef PHONEBOOK_BOOK_H
#define PHONEBOOK_BOOK_H

#include "phonebook/buffer.h"

#include <stdint.h>

enum format { FORMAT_TEXT, FORMAT_CSV, FORMAT_VCARD };

/*
 * Each field is tidy (see record_tidy) and may be empty, but not all three, and there is no name
 * without a surname.  Every format can hold such a record.  Whoever made it owns the text.
 */
struct record {
	struct span name;
	struct span surname;
	struct span number;
	bool continues; /* it is a further number of the contact in the record before */
	bool is_plain;  /* known to read back from a line of text without quotes */
};

/*
 * Adds the text, after a space unless the buffer is empty, with each run of white space made one
 * space and none left at the ends.  Returns false if the text is not UTF-8 or holds a NUL.
 */
bool record_tidy(struct buffer *tidy, struct span text);

/* Some thirty million records.  Offsets into them fit in 32 bits. */
enum { book_limit_bytes = 1000 * 1000 * 1000 };

/* A zeroed book is empty. */
struct book {
	size_t count;
	struct buffer text; /* for each record its two flags, then its fields with NULs */
	uint32_t *starts;   /* where in it they are, in the present order */
};

/* Ends the program if that many more bytes would pass the limit. */
void book_need_room(const struct book *book, uint64_t bytes);

/* Adds a copy of the record, likewise. */
void book_add(struct book *book, const struct record *record);

/* The record at an index in the present order, valid until the next addition. */
struct record book_get(const struct book *book, size_t index);

void book_free(struct book *book);

#endif
