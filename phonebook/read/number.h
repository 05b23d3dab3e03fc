/* How a telephone number looks among other text. */
#ifndef PHONEBOOK_READ_NUMBER_H
#define PHONEBOOK_READ_NUMBER_H

#include "text/span.h"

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

/* Whether a whole cell is a number, perhaps with a remark after it. */
bool number_fills(struct span cell);

/* Whether it is one and nothing else, however few its digits. */
bool number_is_bare(struct span cell);

/* Whether it has number_sure_digits with no letter and no `separator` between them. */
bool number_is_within(struct span text, char separator);

/* Whether the text has a year, with a month or another year joined to it. */
bool number_has_date(struct span text);

/* Whether a cell is a date, perhaps with a time, and not a number that has a year among its groups.
 */
bool number_is_date(struct span cell);

#endif
