/* Cells as a file gives them, and the field or the window that they are seen in. */
#ifndef FORMAT_PATTERN_H
#define FORMAT_PATTERN_H

#include "plane/plane.h"

enum {
	/* Dead cells on each side of an open pattern: a glider takes 128 steps to cross them. */
	pattern_room = 32,
	/* Files count rows as Golly does, whose quadtree has its centre at 0, 1 and not at 0, 0. */
	pattern_centre_row = 1,
};

/*
 * An open pattern, to which the file gives no edges, lies on a plane.  Any other lies on a board,
 * whose middle cell is 0, 0 in a file.  Release with pattern_free.
 */
struct pattern {
	uint64_t memory; /* that a plane may use; start with the rest 0 */
	struct plane *plane;
	struct board cells; /* may be larger than the size below */
	int64_t width;
	int64_t height;
	bool open;
	bool torus;
	bool has_rule;
	struct rule rule;
	bool has_history;    /* the rule is LifeHistory, whose odd states are alive */
	uint64_t generation; /* UINT64_MAX for that or more */
	const char *warning; /* a doubt about the file, or NULL */
};

void pattern_free(struct pattern *pattern);

/* Makes its board at least this large, keeping its cells.  Fails past the limit of a board. */
bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error);

/* Gives it a plane, unless it has one. */
bool pattern_make_plane(struct pattern *pattern, struct error *error);

/* Brings a run of cells to life, at a place as files give it.  End with pattern_settle. */
bool pattern_add(struct pattern *pattern, int64_t x, int64_t y, int64_t count, struct error *error);

/* Whether a cell in that state lives.  Fails with -1 for a state that the rule does not have. */
int pattern_read_state(struct pattern *pattern, int64_t state);

/* Moves the cells to where they belong: to the plane if the pattern is open, or else to the board.
 */
bool pattern_settle(struct pattern *pattern, struct error *error);

/* Where a board of that size lies on the plane. */
struct box pattern_grid(int64_t width, int64_t height);

/*
 * Finds the box of that size with the pattern in its centre.  A width or height of 0 stands for
 * the pattern's own, with room around an open one.  Fails if the live cells do not fit.
 */
bool pattern_frame(const struct pattern *pattern, int64_t width, int64_t height, struct box *frame,
                   struct error *error);

/* Makes a board of that frame, and may take the pattern's cells to do so. */
bool pattern_place(struct pattern *pattern, struct box frame, struct board *field,
                   struct error *error);

#endif
