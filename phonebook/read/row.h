/* Makes the records of one row of a table. */
#ifndef PHONEBOOK_READ_ROW_H
#define PHONEBOOK_READ_ROW_H

#include "phonebook/read/header.h"

/* What lasts from row to row.  Start with the reader and the separator, and the rest zero. */
struct row_reader {
	struct reader *reader;
	char separator;
	struct contact contact;
	struct buffer value;
	size_t count;          /* of the rows read since the last header */
	size_t surname_column; /* where the last row without a header had it, or 0 */
	size_t long_names;     /* how many rows in a run had several words before that column */
	bool numbered;         /* the first column counts the rows */
	bool warned_of_names;
	bool warned_of_column[header_most_columns];
};

/* Only the first rows of a table bear on how others are read, so a search may skip later ones. */
bool row_is_among_first(const struct row_reader *rows);

bool row_read_by_header(struct row_reader *rows, struct span row, const struct header *header);

/* Without a header, each cell is known by its look. */
bool row_read_by_look(struct row_reader *rows, struct span row);

void row_reader_free(struct row_reader *rows);

#endif
