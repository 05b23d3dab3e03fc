/* Gathers the parts of a row or a card, and makes a record for each of its numbers. */
#ifndef PHONEBOOK_READ_CONTACT_H
#define PHONEBOOK_READ_CONTACT_H

#include "phonebook/read/reader.h"

/* Without any of the first three, the first of the rest that is there stands for the name. */
enum contact_part {
	CONTACT_NAME,
	CONTACT_MIDDLE_NAME,
	CONTACT_SURNAME,
	CONTACT_FULL_NAME,
	CONTACT_SURNAME_FIRST, /* a full name the other way round */
	CONTACT_COMPANY,
	CONTACT_NICKNAME,
	CONTACT_EMAIL,
	CONTACT_PARTS
};

/* A zeroed contact is empty. */
struct contact {
	struct buffer parts[CONTACT_PARTS];
	struct buffer numbers; /* each ends with a newline */
	bool has_others;       /* fields that are none of these */
};

/* Only the first text that a part is given counts. */
bool contact_set(struct contact *contact, enum contact_part part, struct span text,
                 struct reader *reader);

bool contact_add_number(struct contact *contact, struct span number, struct reader *reader);

/* Offers its records to the reader, and empties it. */
bool contact_finish(struct contact *contact, struct reader *reader);

void contact_free(struct contact *contact);

#endif
