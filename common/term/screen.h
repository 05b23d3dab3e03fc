/* A grid of cells to draw on, and the bytes that bring a terminal up to date with it. */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "error/error.h"
#include "term/ability.h"
#include "text/span.h"

#include <stdio.h>

/* The values are those of ECMA-48's SGR, and of its common extension for grey. */
enum term_colour {
	TERM_PLAIN = 0,
	TERM_RED = 31,
	TERM_GREEN,
	TERM_YELLOW,
	TERM_BLUE,
	TERM_MAGENTA,
	TERM_CYAN,
	TERM_GREY = 90,
};

/* Start with {0}, and release with term_screen_free. */
struct term_screen {
	struct term_size size;
	bool coloured; /* without it, every colour is drawn plain */

	/* The rest is private. */
	struct term_cell *drawn;
	struct term_cell *shown;
	char *output;
	bool must_erase;
};

/* Makes it blank and of that size.  The next changes erase the terminal and draw everything. */
bool term_screen_reset(struct term_screen *screen, struct term_size size, struct error *error);

void term_screen_free(struct term_screen *screen);

/* Blanks every cell. */
void term_screen_clear(struct term_screen *screen);

/*
 * Draws UTF-8 text from a cell, counted from 0, and returns the column after it.  What lies
 * outside the screen is cut off.  Controls and bad UTF-8 show as U+FFFD.
 */
size_t term_screen_draw(struct term_screen *screen, size_t row, size_t column,
                        enum term_colour colour, struct span text);

/*
 * The bytes that write the cells changed since the last call, inside synchronized-output marks;
 * none if none changed.  They belong to the screen, and are valid until the next call.
 */
struct span term_screen_changes(struct term_screen *screen);

/* Prints what is drawn as ordinary lines, without blanks at their ends or empty lines below. */
void term_screen_print(const struct term_screen *screen, FILE *stream);

#endif
