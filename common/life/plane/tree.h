/* The plane's root: putting cells there, and remembering them.  The plane owns all the memory. */
#ifndef PLANE_TREE_H
#define PLANE_TREE_H

#include "life/board/board.h"
#include "life/plane/plane.h"

/* Brings `count` cells of a row to life, from x on.  End a series of these with plane_settle. */
bool plane_add(struct plane *plane, int64_t x, int64_t y, int64_t count, struct error *error);
bool plane_settle(struct plane *plane, struct error *error);

/* Adds a board's live cells, with its top left corner at x, y, and settles. */
bool plane_add_board(struct plane *plane, const struct board *board, int64_t x, int64_t y,
                     struct error *error);

/* The root is a branch with its centre at 0, 0, and no larger than its live cells need. */
bool plane_set_root(struct plane *plane, plane_node root, int level, struct error *error);
struct plane_tree plane_tree(const struct plane *plane);

/* Remembers the present cells as one of the plane_marks, and exchanges the present with one. */
void plane_mark(struct plane *plane, int which);
void plane_swap(struct plane *plane, int which);

#endif
