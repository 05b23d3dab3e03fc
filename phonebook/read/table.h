/* A table: csv.c finds its rows, header.c what its columns hold, and row.c their contacts. */
#ifndef PHONEBOOK_READ_TABLE_H
#define PHONEBOOK_READ_TABLE_H

#include "phonebook/read/read.h"

/* What a column holds, its role, is one of these or a contact_part. */
enum header_role {
	HEADER_PHONE = CONTACT_PARTS,
	HEADER_MAYBE_PHONE, /* such as "Home": the value decides */
	HEADER_ORDINAL,
	HEADER_OTHER,       /* known to hold no telephone number */
	HEADER_ABOUT_PHONE, /* such as "Phone 1 - Type", or "Phone with area code" */
	HEADER_UNKNOWN,
};

/* No spreadsheet has more columns. */
enum { header_most_columns = 16384 };

struct header {
	uint8_t roles[header_most_columns];
	size_t columns;
	size_t known; /* how many columns name a part of a contact, or a number */
	bool has_phone;
	bool is_too_wide;
	bool is_wordy;        /* several cells have text, and none is a number */
	bool is_unmistakable; /* no contact looks like it, so it may follow another header */
	const char *doubt;    /* a warning about its names, or NULL */
};

/* Fills in the header, and returns whether the row is one that says where the names are. */
bool header_parse(struct header *header, struct span row, char separator);

/* Whether tabs stand between the words of a long name, or between the groups of a number. */
bool detect_tabs_for_spaces(struct span line);

struct table {
	struct reader *reader;
	char separator;
	uint64_t header_line;
	struct header header; /* with no columns until one is met */
	struct buffer header_text;
	struct buffer joined; /* a row of several lines */
	struct contact contact;
	bool has_rows;
	bool numbered;         /* the first column counts the rows */
	size_t surname_column; /* without a header: where the last row had it, or 0 */
	size_t long_names;     /* how many rows in a run had several words for a first name */
};

/* Each reads one contact.  Without a header, a cell is judged by how it looks. */
void row_read_by_header(struct table *table, struct span row);
void row_read_by_look(struct table *table, struct span row);

#endif
