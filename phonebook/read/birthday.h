/* Makes a card's BDAY of the cells of a table.  Each returns false, and adds nothing, if in doubt.
 */
#ifndef PHONEBOOK_READ_BIRTHDAY_H
#define PHONEBOOK_READ_BIRTHDAY_H

#include "phonebook/buffer.h"

/* Takes 1980-01-31, --01-31 and 31.01.1980; and slashes, where the numbers tell day from month. */
bool birthday_add(struct buffer *properties, struct span cell);

/* The year may be empty. */
bool birthday_add_parts(struct buffer *properties, struct span year, struct span month,
                        struct span day);

#endif
