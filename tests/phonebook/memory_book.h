/* Books read from memory and written to it, for tests and fuzz targets. */
#ifndef TESTS_PHONEBOOK_MEMORY_BOOK_H
#define TESTS_PHONEBOOK_MEMORY_BOOK_H

#include "phonebook/read/read.h"
#include "phonebook/write/write.h"

/* Selects the locale, or aborts. */
void memory_book_start(void);

/* Adds whole contacts to the book, and drops the warnings.  The charset may be NULL; the text is a
 * query. */
bool memory_book_read(struct book *book, struct span bytes, const char *charset, struct span text);

/* Whether both list the same names and numbers in the same order. */
bool memory_book_equals(const struct book *one, const struct book *other);

/*
 * Whether the book, written in that format, reads back with the same names and numbers, as far as
 * the format can hold them.  Cards must also be the same bytes after a second trip.
 */
bool memory_book_survives(const struct book *book, const char *format);

/* Whether filtering while reading the bytes keeps just the matching contacts of their whole book.
 */
bool memory_book_filters(const struct book *whole, struct span bytes, struct span text);

/* Reads `start` and then the data as a book, and aborts unless all of the above hold for it. */
void memory_book_exercise(const char *start, const uint8_t *data, size_t size);

#endif
