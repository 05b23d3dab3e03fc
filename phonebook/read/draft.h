/* A row or a card while it is read: the names that it may go by, its numbers and its properties. */
#ifndef PHONEBOOK_READ_DRAFT_H
#define PHONEBOOK_READ_DRAFT_H

#include "phonebook/grammar/line.h"
#include "phonebook/read/reader.h"

enum draft_part {
	DRAFT_NAME,
	DRAFT_MIDDLE_NAME,
	DRAFT_SURNAME,
	DRAFT_FULL_NAME,     /* without the three above, the first from here on is the name */
	DRAFT_SURNAME_FIRST, /* a full name the other way round */
	DRAFT_COMPANY,
	DRAFT_NICKNAME,
	DRAFT_EMAIL,
	DRAFT_PARTS
};

/* Start with the reader, and the rest zero.  Release with draft_free. */
struct draft {
	struct reader *reader;
	struct buffer parts[DRAFT_PARTS]; /* tidy */
	struct buffer numbers;            /* as a contact has them */
	struct buffer properties;         /* likewise */
	struct buffer dropped;            /* lists what it could not carry */
	bool is_company;                  /* it is shown as one, whoever else it names */
	bool is_name_whole;               /* DRAFT_NAME may hold the surname too */

	/* The rest is private. */
	struct buffer given, whole;
};

/* Only the first text that a part is given counts.  Returns whether this is it. */
bool draft_set(struct draft *draft, enum draft_part part, struct span text);

/* Adds the number to the list, tidied, and returns it as it lies there. */
struct span draft_add_number(struct draft *draft, struct span number);

/* Chooses what the contact goes by.  It has no properties yet, and its text lies in the draft. */
struct contact draft_make_contact(struct draft *draft);

/* Offers the contact to the reader, and empties the draft.  Returns whether it was wanted. */
bool draft_offer(struct draft *draft, const struct contact *contact);

/* Empties it, and keeps its memory. */
void draft_clear(struct draft *draft);

void draft_free(struct draft *draft);

/* Warns, once, if a name that was split at its last word may have been meant otherwise. */
void draft_check_split(struct reader *reader, const struct line *split);

#endif
