/* Reads a book in any of the formats, which it tells by content. */
#ifndef PHONEBOOK_READ_READ_H
#define PHONEBOOK_READ_READ_H

#include "phonebook/book.h"
#include "phonebook/search/search.h"
#include "text/source.h"

struct read_request {
	const char *charset;     /* NULL for UTF-8 */
	struct query *query;     /* which records to keep, or NULL for all */
	struct buffer *left_out; /* lists the kinds of field that the kept contacts lose */
	const char *path;        /* only to be passed to `warn` */
	void (*warn)(const char *path, const struct error *warning);
};

/* Adds the records to the book.  After a failure it may hold some of them. */
bool read_book(struct book *book, struct source *file, const struct read_request *request,
               struct error *error);

/* Whether a book of such lines would be taken for text, and not for CSV or vCard. */
bool detect_is_text(struct span line);

#endif
