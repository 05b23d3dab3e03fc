/* Reads a row of a table that has no header, by how its cells look. */
#ifndef PHONEBOOK_READ_LOOK_H
#define PHONEBOOK_READ_LOOK_H

#include "phonebook/read/table.h"

/* Offers the contact of the table's present row to its reader. */
void look_read(struct table *table);

#endif
