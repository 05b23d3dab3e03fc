/* Gathers the parts of a row or a card, makes a record for each number, and lists what is lost. */
#ifndef PHONEBOOK_READ_CONTACT_H
#define PHONEBOOK_READ_CONTACT_H

#include "phonebook/read/read.h"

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

/* Start with the reader, and the rest zero. */
struct contact {
	struct reader *reader;
	struct buffer parts[CONTACT_PARTS];
	struct buffer numbers; /* each ends with a newline */
	struct buffer dropped; /* lists the kinds of its fields that a record cannot hold */
	bool is_company;       /* it is shown as one, whoever else it names */
};

/* Only the first text that a part is given counts. */
void contact_set(struct contact *contact, enum contact_part part, struct span text);

void contact_add_number(struct contact *contact, struct span number);

/* Offers its records to the reader, and frees it for the next.  Returns whether any was wanted. */
bool contact_finish(struct contact *contact);

/* Warns, once, if a name that was split at its last word may have been meant otherwise. */
void contact_check_split(struct reader *reader, const struct record *split);

#endif
