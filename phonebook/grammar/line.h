/*
 * How a line of a text book divides, once it is tidy.  The reader and the writer both go by this.
 * Spans that are returned lie in the given text.
 */
#ifndef PHONEBOOK_GRAMMAR_LINE_H
#define PHONEBOOK_GRAMMAR_LINE_H

#include "phonebook/buffer.h"

/* Any of the fields may be empty. */
struct line {
	struct span name;
	struct span surname;
	struct span label; /* such as "tel." or "mobile" */
	struct span number;
};

/* Whether it is blank or a comment. */
bool line_is_idle(struct span text);

/* Finds the fields of a line that is not idle.  They keep their quotes. */
struct line line_split(struct span text);

/* A shortcut that makes sorting three times faster: splits "Jan Lis 555", or returns false. */
bool line_split_plain(struct span text, struct line *line);

/* What follows the mark of a list, such as "-", "1.", "(2)" or "a)"; or else all the text. */
struct span line_skip_mark(struct span text);

/* Whether a word after a name is a label, and surely no surname: "work" or "Home:", not "Home". */
bool line_is_label(struct span word);

/* Splits a name that comes in one piece, with no number: the last word is the surname. */
struct line line_split_name(struct span whole);

/* Removes the quotes from the fields of a split line, in place.  `memory` is where they lie. */
void line_unquote(struct line *line, char *memory);

/* Adds the field in double quotes, with its own doubled, and `start` before it inside them. */
void line_quote(struct buffer *out, const char *start, struct span field);

/* Takes the first word, up to a space or all that is in quotes, and the space after it. */
struct span line_take_word(struct span *text);

/* Whether the text is one word in quotes. */
bool line_is_quoted(struct span text);

#endif
