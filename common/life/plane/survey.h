/* Counting, bounding and listing the plane's live cells. */
#ifndef PLANE_SURVEY_H
#define PLANE_SURVEY_H

#include "life/board/board.h"
#include "life/plane/plane.h"

/* UINT64_MAX stands for that many or more. */
uint64_t plane_population(struct plane *plane);

/* The smallest box around the live cells; all 0 without any. */
struct box plane_bounds(struct plane *plane);

/* Whether a cell of a square lives.  Its side is a power of two, and divides x and y. */
bool plane_has_life(const struct plane *plane, int64_t x, int64_t y, int64_t side);

/*
 * Hands over a box's live cells in reading order, up to 64 from x on, as in board/bits.h.  It ends
 * early when the taker returns false.
 */
typedef bool plane_taker(void *context, int64_t x, int64_t y, uint64_t cells);
void plane_scan(const struct plane *plane, struct box box, plane_taker *take, void *context);

/* Makes a board of the cells in a box.  Release it with board_free. */
bool plane_picture(const struct plane *plane, struct box box, struct board *board,
                   struct error *error);

#endif
