/* Writes a book in its present order, in one of the formats. */
#ifndef PHONEBOOK_WRITE_WRITE_H
#define PHONEBOOK_WRITE_WRITE_H

#include "phonebook/book.h"
#include "phonebook/search/query.h"

#include <stdio.h>

struct write_format {
	const char *name;
	const char *header; /* stands before the first contact */
	/* Adds one contact, and lists in `left_out` what a user would miss of it. */
	void (*add)(struct buffer *out, const struct contact *contact, struct buffer *left_out);
	bool is_whole; /* it holds whole contacts, and not just a line for each number */
	bool warns;    /* people import it, so they must hear of what is left out */
};

/* Returns the format of that name, in any case, or NULL. */
const struct write_format *write_find_format(const char *name);

struct write_style {
	const struct write_format *format;
	bool for_terminal;       /* text goes in columns, and no control character goes raw */
	struct query *highlight; /* what to colour in those columns, or NULL */
	struct buffer *left_out; /* gets what the format cannot hold, as by buffer_add_once */
};

/* It stops at a failed write, which stays in the stream's state. */
void write_book(const struct book *book, const struct write_style *style, FILE *stream);

#endif
