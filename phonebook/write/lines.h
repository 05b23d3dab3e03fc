/* Writes contacts as a text book, with just the quotes that it needs to read back unchanged. */
#ifndef PHONEBOOK_WRITE_LINES_H
#define PHONEBOOK_WRITE_LINES_H

#include "phonebook/contact.h"

/* Adds a line for each number.  It is meant as a list, so nothing counts as left out. */
void lines_add_text(struct buffer *out, const struct contact *contact, struct buffer *left_out);

/* The label that a list shows with a number: a word such as "work", but not "tel." or "work:". */
struct span lines_shown_label(struct span label);

#endif
