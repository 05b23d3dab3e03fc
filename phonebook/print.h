/* What both the options and the menu do with a book: search it, sort it and print it. */
#ifndef PHONEBOOK_PRINT_H
#define PHONEBOOK_PRINT_H

#include "phonebook/order/sort.h"
#include "phonebook/write/write.h"

struct print_request {
	const struct write_format *format;
	sort_order *order;       /* or NULL */
	struct query *query;     /* what has been sought, to be highlighted */
	struct buffer *left_out; /* as for write_book */
};

/* Returns a new book of the contacts that match, as the format would show them.  The caller frees
 * it. */
struct book print_select(const struct book *book, const struct print_request *request);

/* Sorts the book and prints it on stdout, or exits if that fails. */
void print_book(struct book *book, const struct print_request *request);

#endif
