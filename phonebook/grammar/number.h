/* How a telephone number looks among other text.  Spans that are returned lie in the given one. */
#ifndef PHONEBOOK_GRAMMAR_NUMBER_H
#define PHONEBOOK_GRAMMAR_NUMBER_H

#include "text/span.h"

enum {
	number_least_digits = 3, /* as in 112 */
	number_sure_digits = 5,  /* fewer could be part of a name: "Szkoła nr 5", "Radio 357" */
	number_full_digits = 7,  /* more than a postal code has */
	number_whole_digits = 9, /* with its area code, so that more digits may be no part of it */
};

/* What number_take_sign gives for a letter beyond ASCII. */
enum { number_other_letter = 0x7f };

/* As number_take_sign, for a character beyond ASCII. */
char number_take_wide_sign(struct span *text);

/*
 * Takes a character off text that is not empty.  Any script's digits and dashes come as ASCII, and
 * an unseen mark as a space.
 */
static inline char number_take_sign(struct span *text)
{
	if ((unsigned char)text->text[0] >= 0x80)
		return number_take_wide_sign(text);
	*text = span_after(*text, 1);
	return text->text[-1];
}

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

/*
 * Takes the first of numbers that stand side by side, as in "555 0100 / 555 0101", with any label
 * of its own; or else all.
 */
struct span number_take_first(struct span *text);

/* Whether the text has a year, with a month or another year joined to it. */
bool number_has_date(struct span text);

/* Whether a cell is a date, perhaps with a time, and not a number with a year in it. */
bool number_is_date(struct span cell);

/* Whether it has the shape of a postal code, such as 1010, 62701, 62701-1234, 00-950 or 114 55. */
bool number_is_postal(struct span text);

#endif
