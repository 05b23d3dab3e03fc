/* The street addresses of a row, whose parts stand in columns such as "Home City". */
#ifndef PHONEBOOK_READ_ADDRESS_H
#define PHONEBOOK_READ_ADDRESS_H

#include "phonebook/buffer.h"

enum address_part {
	ADDRESS_NONE,
	ADDRESS_BOX, /* from here to the country, in the order of a card's ADR */
	ADDRESS_EXTENDED,
	ADDRESS_STREET,
	ADDRESS_CITY,
	ADDRESS_REGION,
	ADDRESS_POSTAL_CODE,
	ADDRESS_COUNTRY,
	ADDRESS_FORMATTED, /* all of it, as on an envelope */
	ADDRESS_LABEL,
	ADDRESS_PARTS
};

/* One with no label, those of home, work and other, and Google's nine with a number. */
enum { address_most = 13 };

/* A street may have Outlook's three lines. */
enum { address_most_lines = 3 };

struct address_column {
	enum address_part part;
	unsigned index; /* of the address that it is a part of */
};

/* A zeroed one is empty.  It holds spans of a row's cells.  All of it is private. */
struct addresses {
	unsigned used; /* a bit for each address */
	struct span parts[address_most][ADDRESS_PARTS][address_most_lines];
};

/* What a column with that heading holds of an address, which may be ADDRESS_NONE. */
struct address_column address_read_heading(struct span heading);

/* Returns false if there is no place for the cell. */
bool address_set(struct addresses *addresses, struct address_column column, struct span cell);

/* Adds them as a card's properties, and forgets them. */
void address_add_all(struct buffer *properties, struct addresses *addresses);

#endif
