/* Books read from memory and written to it, for tests and fuzz targets. */
#ifndef TESTS_PHONEBOOK_MEMORY_BOOK_H
#define TESTS_PHONEBOOK_MEMORY_BOOK_H

#include "phonebook/read/read.h"
#include "phonebook/write/write.h"

/* Selects the locale, or aborts. */
void memory_book_start(void);

/* Adds to the book, and drops the warnings.  The charset may be NULL; the text is a query. */
bool memory_book_read(struct book *book, struct span bytes, const char *charset, struct span text);

/* Whether both hold the same fields in the same order. */
bool memory_book_equals(const struct book *one, const struct book *other);

/* Whether the book, written in that format, reads back unchanged, as far as it can hold it. */
bool memory_book_survives(const struct book *book, enum format format);

/* Whether filtering while reading the bytes keeps just the matching records of their whole book. */
bool memory_book_filters(const struct book *whole, struct span bytes, struct span text);

/* Reads `start` and then the data as a book, and aborts unless all of the above hold for it. */
void memory_book_exercise(const char *start, const uint8_t *data, size_t size);

#endif
