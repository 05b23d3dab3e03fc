/* Reads a row of a table by its header. */
#ifndef PHONEBOOK_READ_ROW_H
#define PHONEBOOK_READ_ROW_H

#include "phonebook/read/table.h"

/* Offers the contact of the table's present row to its reader. */
void row_read(struct table *table);

#endif
