/* What a table of names and numbers does not hold of a contact. */
#ifndef PHONEBOOK_WRITE_LOSSES_H
#define PHONEBOOK_WRITE_LOSSES_H

#include "phonebook/contact.h"

/* Adds the kinds of its other fields to a list, as buffer_add_once does. */
void losses_list(struct buffer *left_out, const struct contact *contact);

#endif
