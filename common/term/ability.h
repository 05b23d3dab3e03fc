/* What may be shown on an open file. */
#ifndef TERM_ABILITY_H
#define TERM_ABILITY_H

#include <stdbool.h>
#include <stddef.h>

struct term_size {
	size_t rows;
	size_t columns;
};

/* Whether it is a terminal that takes escape codes: TERM is not "dumb". */
bool term_can_animate(int descriptor);

/* Whether it can animate, and NO_COLOR is unset or empty. */
bool term_can_colour(int descriptor);

/* The size of its window, or 24 by 80 where it tells none. */
struct term_size term_window_size(int descriptor);

#endif
