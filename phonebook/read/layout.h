/* Tells a table from a text book by its first lines: by a header, or else by their vote. */
#ifndef PHONEBOOK_READ_LAYOUT_H
#define PHONEBOOK_READ_LAYOUT_H

#include "text/span.h"

#include <stdint.h>

struct layout {
	bool is_table;
	char separator;
	uint64_t header_line;    /* or 0 where it has none */
	bool is_header_doubtful; /* only lines of text follow it */
};

struct layout layout_detect(struct span start);

/* Whether a book of such lines would be taken for text, and not for a table or for cards. */
bool layout_is_text(struct span line);

/* Whether tabs stand between the words of a long name, or between the groups of a number. */
bool layout_has_tabs_for_spaces(struct span line);

#endif
