/* Cells, with all that a file says about them. */
#ifndef FORMAT_PATTERN_H
#define FORMAT_PATTERN_H

#include "life/board/rule.h"
#include "life/plane/survey.h"
#include "life/plane/tree.h"

/* Files count rows as Golly does, whose quadtree has its centre in row 1 and not in row 0. */
enum { pattern_centre_row = 1 };

/*
 * An open pattern has no edges, and lies on the infinite plane; its board is only ever a picture
 * of a part of that.  Any other is its board.  Release with pattern_free.
 */
struct pattern {
	uint64_t memory; /* bytes that the plane may use; start with the rest 0 */
	struct plane *plane;
	struct board board;
	int64_t width; /* while it is read, when the board may have room to spare */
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

/* Brings a run of cells to life, at a place as files give it. */
bool pattern_add(struct pattern *pattern, int64_t x, int64_t y, int64_t count, struct error *error);

/* Ends the reading: moves the cells to the plane if it is open, or else to the board. */
bool pattern_settle(struct pattern *pattern, struct error *error);

/* Where files put a board of that size on the plane: its middle cell is their 0, 0. */
struct box pattern_grid(int64_t width, int64_t height);

/* Takes its edges away, and copies its board to a new plane with the top left corner at x, y. */
bool pattern_open(struct pattern *pattern, int64_t x, int64_t y, struct error *error);

/* Makes its board show the cells in a box. */
bool pattern_picture(struct pattern *pattern, struct box box, struct error *error);

/* The same, and makes that box its edges. */
bool pattern_close(struct pattern *pattern, struct box box, struct error *error);

/* UINT64_MAX stands for that many or more. */
uint64_t pattern_population(const struct pattern *pattern);

/* The smallest box around the live cells; all 0 without any. */
struct box pattern_bounds(const struct pattern *pattern);

#endif
