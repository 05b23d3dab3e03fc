/* Reads a book in any of the formats, which it tells by content. */
#ifndef PHONEBOOK_READ_READ_H
#define PHONEBOOK_READ_READ_H

#include "phonebook/read/reader.h"

/* Adds the file's contacts to the reader's book.  After a failure it may hold some of them. */
bool read_book(struct reader *reader, struct source *file);

#endif
