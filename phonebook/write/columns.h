/* Shows a book on a terminal, in columns. */
#ifndef PHONEBOOK_WRITE_COLUMNS_H
#define PHONEBOOK_WRITE_COLUMNS_H

#include "phonebook/book.h"
#include "phonebook/search/query.h"

#include <stdio.h>

/* Prints a line for each number, and highlights what the query finds, unless that is NULL. */
void columns_print(const struct book *book, struct query *query, FILE *stream);

#endif
