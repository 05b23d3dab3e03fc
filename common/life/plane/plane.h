/*
 * Life on the infinite plane.  This is the only header of plane/ that other code needs.
 * After a failure, a plane may only be freed.
 */
#ifndef PLANE_PLANE_H
#define PLANE_PLANE_H

#include "life/field/engine.h"

/* Live cells have coordinates from -PLANE_REACH to just below PLANE_REACH. */
#define PLANE_REACH (INT64_C(1) << 62)

/* Makes an empty plane that will use at most so many bytes, or fails with NULL. */
struct plane *plane_new(uint64_t memory, struct error *error);

/* Accepts NULL. */
void plane_free(struct plane *plane);

/* Brings `count` cells of a row to life, from x on.  End a series of these with plane_settle. */
bool plane_add(struct plane *plane, int64_t x, int64_t y, int64_t count, struct error *error);
bool plane_settle(struct plane *plane, struct error *error);

/* Adds a board's live cells, with its top left corner at x, y, and settles. */
bool plane_add_board(struct plane *plane, const struct board *board, int64_t x, int64_t y,
                     struct error *error);

/* Steps it, and adds to the report.  The rule has no B0, and is the same in every call. */
bool plane_advance(struct plane *plane, const struct engine_settings *settings, uint64_t steps,
                   struct engine_report *report, struct error *error);

/* UINT64_MAX stands for that many or more. */
uint64_t plane_population(struct plane *plane);

/* The smallest box around the live cells; all 0 without any. */
struct box plane_bounds(struct plane *plane);

/* Whether a cell of a square lives.  The side is a power of two, and x and y are multiples of it.
 */
bool plane_has_life(const struct plane *plane, int64_t x, int64_t y, int64_t side);

/* Hands over a box's live cells in reading order, up to 64 from x on, as in board/bits.h. */
typedef void plane_taker(void *context, int64_t x, int64_t y, uint64_t cells);
void plane_scan(const struct plane *plane, struct box box, plane_taker *take, void *context);

/* Makes a board of the cells in a box.  Release it with board_free. */
bool plane_picture(const struct plane *plane, struct box box, struct board *board,
                   struct error *error);

/* Remembers the present cells, and exchanges the present with the remembered ones. */
void plane_mark(struct plane *plane);
void plane_swap(struct plane *plane);

/*
 * The quadtree, for the macrocell format.  A node of level n is a square of 2^n cells a side: a
 * leaf of bits, or a branch of four quarters in reading order.  Equal nodes are the same number,
 * and 0 is an empty one of any level.  Adding cells or stepping changes the numbers.
 */
typedef uint32_t plane_node;
enum { plane_leaf_level = 5, plane_leaf_side = 1 << plane_leaf_level };

struct plane_tree {
	plane_node root;
	int level;
};

/* If memory runs out, these two give 0 and plane_set_root fails. */
plane_node plane_leaf(struct plane *plane, const uint32_t rows[plane_leaf_side]);
plane_node plane_join(struct plane *plane, const plane_node quarters[4]);

/* The root is a branch with its centre at 0, 0, and no larger than its live cells need. */
bool plane_set_root(struct plane *plane, plane_node root, int level, struct error *error);
struct plane_tree plane_tree(const struct plane *plane);

/* Every node's number is below this. */
size_t plane_node_limit(const struct plane *plane);

/* A leaf's leftmost cells are in the highest bits. */
const uint32_t *plane_rows(const struct plane *plane, plane_node leaf);
const plane_node *plane_quarters(const struct plane *plane, plane_node branch);

#endif
