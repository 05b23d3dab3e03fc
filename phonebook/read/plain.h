/* The short way through the commonest line of a text book: words of letters, then a number. */
#ifndef PHONEBOOK_READ_PLAIN_H
#define PHONEBOOK_READ_PLAIN_H

#include "phonebook/record.h"

/* Returns false for any other tidy line.  Otherwise it splits it as line_split would. */
bool plain_split(struct span line, struct record *record);

#endif
