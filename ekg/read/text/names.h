/* Finds the names and units of a table's columns, in its header or in the tags of its rows. */
#ifndef EKG_READ_TEXT_NAMES_H
#define EKG_READ_TEXT_NAMES_H

#include "ekg/read/label.h"
#include "ekg/read/text/table.h"

/* Start with all zero. */
struct names {
	size_t
	    count; /* in the header: more than the width where the last columns are seldom filled */
	struct label labels[cell_most_columns];
};

/* Fails, to the table's error, where the names show that commas are decimal marks as well. */
bool names_find(const struct table *table, size_t header, const struct recording_request *request,
                struct names *names);

#endif
