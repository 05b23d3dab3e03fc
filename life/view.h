/* Draws the part of a board that fits on a screen, under its status. */
#ifndef LIFE_VIEW_H
#define LIFE_VIEW_H

#include "run/run.h"
#include "term/screen.h"

struct view {
	int64_t x; /* the cell in the middle of the window */
	int64_t y;
	bool dense; /* two rows of cells in a line, as half blocks */
	bool paused;
	double rate;     /* generations a second */
	uint64_t period; /* 0 if none is known */
};

/* Draws on a blank screen, and pulls the view back if it has left the board. */
void view_draw(struct view *view, const struct run *run, bool with_keys,
               struct term_screen *screen);

#endif
