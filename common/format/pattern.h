/* Cells as a file gives them, and the field that they are put in. */
#ifndef FORMAT_PATTERN_H
#define FORMAT_PATTERN_H

#include "board/board.h"
#include "board/rule.h"

/* Dead cells on each side of an open pattern: a glider takes 128 steps to cross them. */
enum { pattern_room = 32 };

/* Start with {0}, and release with pattern_free. */
struct pattern {
	struct board cells; /* may be larger than the size below */
	int64_t width;
	int64_t height;
	bool open; /* the file gives it no edges */
	bool torus;
	bool has_rule;
	struct rule rule;
};

void pattern_free(struct pattern *pattern);

/* Makes it at least this large, keeping its cells.  Fails past the limit of a board. */
bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error);

/*
 * Makes a field with the pattern in its centre, and may take the pattern's cells to do so.
 * A width or height of 0 stands for the pattern's own, with room around an open one.
 */
bool pattern_place(struct pattern *pattern, int64_t width, int64_t height, struct board *field,
                   struct error *error);

#endif
