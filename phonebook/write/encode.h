/* A record in each format, spelled so that it reads back unchanged.  Each adds to `out`. */
#ifndef PHONEBOOK_WRITE_ENCODE_H
#define PHONEBOOK_WRITE_ENCODE_H

#include "phonebook/buffer.h"
#include "phonebook/record.h"

void encode_text(struct buffer *out, const struct record *record);

void encode_csv_header(struct buffer *out);
void encode_csv(struct buffer *out, const struct record *record);

/* Version 3.0.  A card takes all the records of a contact, so `is_last` says when it ends. */
void encode_vcard(struct buffer *out, const struct record *record, bool is_last);

/* Adds the field in double quotes, with its own doubled, and `start` before it inside them. */
void encode_quoted(struct buffer *out, const char *start, struct span field);

#endif
