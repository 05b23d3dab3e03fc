/* Tells the format of a book from its first lines. */
#ifndef PHONEBOOK_READ_LAYOUT_H
#define PHONEBOOK_READ_LAYOUT_H

#include "error/error.h"
#include "phonebook/format.h"
#include "text/span.h"

struct layout {
	enum format format;
	char separator;       /* of CSV */
	uint64_t header_line; /* of CSV, or 0 where it has none */
};

/* Fails only if memory runs out. */
bool layout_detect(struct layout *layout, struct span start, struct error *error);

/* Whether the line speaks for no format but text.  A book of such lines alone is read as text. */
bool layout_is_text(struct span line);

/* Whether tabs stand between the words of a long name, or between the groups of a number. */
bool layout_has_tabs_for_spaces(struct span line);

#endif
