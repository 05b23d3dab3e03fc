/* Reads a book in any of the formats, which it tells by content. */
#ifndef PHONEBOOK_READ_READ_H
#define PHONEBOOK_READ_READ_H

#include "phonebook/book.h"
#include "phonebook/search/query.h"
#include "text/source.h"

struct read_request {
	const char *charset;       /* NULL for UTF-8 */
	const struct query *query; /* which records to keep, or NULL for all */
	const char *path;          /* only to be passed to `warn` */
	void (*warn)(const char *path, const struct error *warning);
};

/* Adds to the book.  Sets `left_out` if a kept contact has fields that a record cannot hold. */
bool read_book(struct book *book, struct source *file, const struct read_request *request,
               bool *left_out, struct error *error);

#endif
