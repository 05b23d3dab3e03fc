/* The grammar of a line in a text book.  Lines and names given here must be tidy. */
#ifndef PHONEBOOK_READ_LINE_H
#define PHONEBOOK_READ_LINE_H

#include "phonebook/record.h"

/* Finds the three fields of a line that is not a comment.  They keep their quotes. */
struct record line_split(struct span line);

/* Splits a name that comes in one piece, with no number. */
struct record line_split_name(struct span whole);

/* Removes the quotes from a split line, within the memory at `line`, to make a true record. */
void line_unquote(struct record *record, char *line);

/* The first word of the text: up to a space, or all that is in quotes. */
struct span line_first_word(struct span text);

/* Whether the text is one word in quotes. */
bool line_is_quoted(struct span text);

#endif
