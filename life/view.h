/* Draws the part of a world that fits on a screen, under its status. */
#ifndef LIFE_VIEW_H
#define LIFE_VIEW_H

#include "life/command/run.h"
#include "life/world/period.h"
#include "term/screen.h"

/* A screen of this zoom spans the plane. */
enum { view_most_zoom = 60 };

struct view {
	int64_t x; /* the cell in the middle of the window */
	int64_t y;
	int zoom;   /* a glyph stands for a square of 2^zoom cells a side, and lives if one does */
	bool dense; /* two rows of squares in a line, as half blocks */
	bool must_fit; /* the next drawing first zooms and pans to the live cells */
	bool paused;
	double rate;     /* frames a second */
	uint64_t stride; /* generations in a frame */
	struct period_watch watch;
};

/* Draws on a blank screen, and pulls the view back if it has left the world. */
void view_draw(struct view *view, const struct run *run, bool with_keys,
               struct term_screen *screen);

#endif
