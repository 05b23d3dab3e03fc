/* Writes a book in its present order, spelled so that it reads back unchanged. */
#ifndef PHONEBOOK_WRITE_WRITE_H
#define PHONEBOOK_WRITE_WRITE_H

#include "phonebook/search/search.h"

#include <stdio.h>

struct write_style {
	enum format format;
	bool for_terminal;       /* text goes in columns, and no control character goes raw */
	struct query *highlight; /* what to colour in those columns, or NULL */
	struct buffer *left_out; /* lists what the format cannot hold */
};

/* It stops at a failed write, which stays in the stream's state. */
void write_book(const struct book *book, const struct write_style *style, FILE *stream);

/* Its parts.  `out` starts empty.  A card takes several records, and ends with `is_last`. */
void write_line(struct buffer *out, const struct record *record);
void write_card(struct buffer *out, const struct record *record, bool is_last,
                const struct write_style *style);
void write_columns(const struct book *book, struct query *query, FILE *stream);

#endif
