/* Tells the format of a book from its first lines. */
#ifndef PHONEBOOK_READ_DETECT_H
#define PHONEBOOK_READ_DETECT_H

#include "phonebook/record.h"

#include <stdint.h>

struct layout {
	enum format format;
	char separator;       /* of CSV */
	uint64_t header_line; /* of CSV, or 0 where it has none */
};

struct layout detect_layout(struct span start);

/* Whether the line speaks for no format but text.  A book of such lines alone is read as text. */
bool detect_is_text(struct span line);

/* Whether tabs stand between the words of a long name, or between the groups of a number. */
bool detect_tabs_for_spaces(struct span line);

#endif
