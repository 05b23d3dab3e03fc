/* What the columns of a table hold, going by its header in English or Polish. */
#ifndef PHONEBOOK_READ_HEADER_H
#define PHONEBOOK_READ_HEADER_H

#include "phonebook/read/contact.h"

/* A role is one of these, or a contact_part. */
enum header_role {
	HEADER_PHONE = CONTACT_PARTS,
	HEADER_MAYBE_PHONE, /* such as "Home": the value decides */
	HEADER_ORDINAL,
	HEADER_OTHER,   /* known to hold no telephone number */
	HEADER_UNKNOWN, /* not known at all */
};

/* No spreadsheet has more columns. */
enum { header_most_columns = 16384 };

struct header {
	uint8_t roles[header_most_columns];
	size_t columns;
	size_t known;       /* how many columns name a part of a contact, or a number */
	bool has_name;      /* in any form */
	bool has_phone;     /* likewise */
	bool has_twins;     /* two columns for the same part of a name */
	bool lacks_surname; /* it has a first name, and an unknown column in place of the surname */
};

/* Fills in the header, and returns whether the row is one. */
bool header_parse(struct header *header, struct span row, char separator);

#endif
