/* Records in columns, for a terminal. */
#ifndef PHONEBOOK_WRITE_COLUMNS_H
#define PHONEBOOK_WRITE_COLUMNS_H

#include "phonebook/book.h"
#include "phonebook/search/query.h"

#include <stdio.h>

/* Highlights what the query finds, unless that is NULL.  Returns false if memory ran out. */
bool columns_write(const struct book *book, const struct query *query, FILE *stream);

#endif
