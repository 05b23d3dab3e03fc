/* The card that a contact makes, with what version 3.0 and address books require of one. */
#ifndef PHONEBOOK_CARD_CARD_H
#define PHONEBOOK_CARD_CARD_H

#include "phonebook/contact.h"

/* Adds the contact's properties, with an N and an FN.  Those that it lacks come from its name. */
void card_add_properties(struct buffer *properties, const struct contact *contact);

/* Adds a TEL.  A label within the number, as in "555 (work)", takes the place of `types`. */
void card_add_number(struct buffer *properties, struct span types, struct span number);

enum { card_uid_bytes = sizeof "00000000-0000-0000-0000-000000000000" };

/* Spells a UUID that depends on nothing but those properties, and returns it. */
struct span card_make_uid(char uid[card_uid_bytes], struct span properties);

#endif
