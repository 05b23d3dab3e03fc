/* Reads vCard 2.1, 3.0 (RFC 2426) and 4.0 (RFC 6350). */
#ifndef PHONEBOOK_READ_VCARD_H
#define PHONEBOOK_READ_VCARD_H

#include "phonebook/read/reader.h"

/* Whether a line begins a card, outside the quotes of a table's cell. */
bool vcard_recognises(struct span start);

void vcard_read(struct reader *reader, struct span start);

#endif
