/* Writes contacts as vCard 3.0 (RFC 2426). */
#ifndef PHONEBOOK_WRITE_CARDS_H
#define PHONEBOOK_WRITE_CARDS_H

#include "phonebook/contact.h"

/* Adds a whole card, with a UID.  Control characters cannot be in one, and go to `left_out`. */
void cards_add(struct buffer *out, const struct contact *contact, struct buffer *left_out);

#endif
