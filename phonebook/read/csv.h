/* Reads a table, with the quoting of RFC 4180: finds its headers, its titles and its rows. */
#ifndef PHONEBOOK_READ_CSV_H
#define PHONEBOOK_READ_CSV_H

#include "phonebook/read/reader.h"

bool csv_recognises(struct span start);

/* `start` is the unread start of the reader's source. */
void csv_read(struct reader *reader, struct span start);

#endif
