/* How numbers, lines and cells are spelled.  The readers and the writers both go by this. */
#ifndef PHONEBOOK_GRAMMAR_GRAMMAR_H
#define PHONEBOOK_GRAMMAR_GRAMMAR_H

#include "phonebook/book.h"

/* number.c: how a telephone number looks among other text. */

enum {
	number_least_digits = 3, /* as in 112 */
	number_sure_digits = 5,  /* fewer could be part of a name: "Szkoła nr 5", "Radio 357" */
	number_full_digits = 7,  /* more than a postal code has */
};

struct number_run {
	size_t length;
	size_t digits;
};

/* The digits, with the spaces and signs between them, that the text starts with. */
struct number_run number_measure(struct span text);

size_t number_count_digits(struct span text);

/* Whether a cell is a number of at least that many digits, or a long one with a remark. */
bool number_fills(struct span cell, size_t least_digits);

/* Whether it has number_sure_digits with no letter and no `separator` between them. */
bool number_is_within(struct span text, char separator);

/* Whether the text has a year, with a month or another year joined to it. */
bool number_has_date(struct span text);

/* Whether a cell is a date, perhaps with a time, and not a number with a year in it. */
bool number_is_date(struct span cell);

/* dial.c: when two spellings are one number, as +44 20 7946 0958 and (020) 7946-0958 are. */

/* The keys that are pressed: no punctuation, no + or 00, and an x before an extension. */
struct dial {
	char keys[48];   /* empty for a number that is too long */
	size_t code;     /* how many of them are the country code, or 0 where none is stated */
	size_t national; /* where the rest starts, after any trunk prefix such as 0 */
};

struct dial dial_parse(struct span number);

/*
 * Whether `other` is the same number as `one` or, without `wholly`, starts with it.  A match always
 * holds the last number_sure_digits keys of `one`, which the search's shortcut relies on.
 */
bool dial_matches(struct dial one, struct dial other, bool wholly);

/* line.c: how a line of a text book divides, once record_tidy has evened out its spaces. */

/* Whether it is blank or a comment. */
bool line_is_idle(struct span line);

/* Finds the three fields of a line that is not idle.  They keep their quotes. */
struct record line_split(struct span line);

/* A shortcut that makes sorting three times faster: splits "Jan Lis 555", or returns false. */
bool line_split_plain(struct span line, struct record *record);

/* Splits a name that comes in one piece, with no number. */
struct record line_split_name(struct span whole);

/* Removes the quotes from the fields of a split line, in place.  `line` is their memory. */
void line_unquote(struct record *record, char *line);

/* Adds the field in double quotes, with its own doubled, and `start` before it inside them. */
void line_quote(struct buffer *out, const char *start, struct span field);

/* Takes the first word, up to a space or all that is in quotes, and the space after it. */
struct span line_take_word(struct span *text);

/* Whether the text is one word in quotes. */
bool line_is_quoted(struct span text);

/*
 * Whether a name in CSV needs an apostrophe before it, its guard, to keep a spreadsheet from taking
 * it for a formula or a value.  '=A needs one as =A does, so that a reader can always take one off.
 */
bool guard_is_needed(struct span name);

#endif
