/*
 * Where a board may change in its next pass.  If no cell within g of a cell differs from g
 * generations ago, that cell will be the same g generations on, so it need not be stepped.
 */
#ifndef FIELD_ACTIVITY_H
#define FIELD_ACTIVITY_H

#include "life/board/board.h"

/* The board is cut into bands of rows and each band into zones.  A zone keeps one box. */
struct activity {
	struct box board;
	bool torus;
	int64_t band_height;
	int64_t bands;
	int zone_shift; /* a zone is 2 to this power wide */
	int64_t zones;  /* in a band */
	struct box *boxes;
};

/* Starts with nothing marked.  Release its boxes with free. */
bool activity_create(struct activity *activity, const struct board *board, bool torus,
                     int64_t band_height, struct error *error);

/* Marks a box, and all within `reach` cells of it. */
void activity_mark(struct activity *activity, struct box box, int64_t reach);

/* How many cells are marked. */
int64_t activity_area(const struct activity *activity);

/*
 * Unmarks the next stretch of a band from `*zone` on, which starts at 0, and returns a box of
 * whole bytes around it, or an empty one.  Stretches less than `gap` apart come as one.
 */
struct box activity_take(struct activity *activity, int64_t band, int64_t *zone, int64_t gap);

#endif
