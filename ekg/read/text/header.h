/* Finds where the header of a table ends, and its samples begin. */
#ifndef EKG_READ_TEXT_HEADER_H
#define EKG_READ_TEXT_HEADER_H

#include "ekg/read/text/table.h"
#include "ekg/read/warnings.h"

/* Gives the number of lines above the samples.  Fails, to the table's error, if there are none. */
bool header_find(const struct table *table, size_t *header, struct warnings *warnings);

#endif
