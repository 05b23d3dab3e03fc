/* Writes a book in its present order. */
#ifndef PHONEBOOK_WRITE_WRITE_H
#define PHONEBOOK_WRITE_WRITE_H

#include "phonebook/book.h"
#include "phonebook/format.h"
#include "phonebook/search/query.h"

#include <stdio.h>

struct write_style {
	enum format format;
	bool for_terminal;             /* text goes in columns, and no control character goes raw */
	const struct query *highlight; /* what to colour in those columns, or NULL */
};

/* Fails if memory runs out.  It stops at a failed write, which stays in the stream's state. */
bool write_book(const struct book *book, const struct write_style *style, FILE *stream,
                struct error *error);

#endif
