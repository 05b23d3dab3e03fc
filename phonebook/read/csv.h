/* Reads a table, with the quoting of RFC 4180. */
#ifndef PHONEBOOK_READ_CSV_H
#define PHONEBOOK_READ_CSV_H

#include "phonebook/read/layout.h"
#include "phonebook/read/reader.h"

bool csv_read(struct reader *reader, const struct layout *layout);

#endif
