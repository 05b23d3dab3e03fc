#include "life/plane/tree.h"

#include "life/plane/store.h"

#include <stdlib.h>

/* Leaves that are being filled, by their column.  A row of a wider pattern enters them in turn. */
enum { pending_leaves = 4096 };

struct pending {
	struct box places[pending_leaves];
	struct leaf leaves[pending_leaves];
};

/* A longer run goes into the tree at once, in a time that does not grow with its length. */
static const int64_t longest_pending_run = 4096;

static bool has_empty_border(const struct plane *plane, plane_node node)
{
	for (int i = 0; i < 4; i++)
		for (int k = 0; k < 4; k++)
			if (k != 3 - i &&
			    store_quarters(plane, store_quarters(plane, node)[i])[k] != 0)
				return false;
	return true;
}

bool plane_set_root(struct plane *plane, plane_node root, int level, struct error *error)
{
	for (; level > store_least_level && has_empty_border(plane, root); level--)
		root = store_centre(plane, store_quarters(plane, root));
	plane->now = (struct plane_tree){root, level};
	return store_check(plane, error);
}

struct plane_tree plane_tree(const struct plane *plane)
{
	return plane->now;
}

void plane_mark(struct plane *plane, int which)
{
	plane->marks[which] = plane->now;
}

void plane_swap(struct plane *plane, int which)
{
	const struct plane_tree now = plane->now;

	plane->now = plane->marks[which];
	plane->marks[which] = now;
}

/* Adds the cells to each leaf of `place`, a row of whole leaves, in the node whose corner is x, y.
 */
static plane_node overlay(struct plane *plane, plane_node node, int level, int64_t x, int64_t y,
                          const struct box *place, const struct leaf *cells)
{
	if (level == plane_leaf_level) {
		struct leaf both = *cells;

		for (int row = 0; row < plane_leaf_side; row++)
			both.rows[row] |= store_rows(plane, node)[row];
		return store_leaf(plane, both.rows);
	}

	const int64_t half = INT64_C(1) << (level - 1);
	const bool south = place->top >= y + half;
	plane_node quarters[4];
	plane_node *const pair = quarters + (south ? 2 : 0);

	memcpy(quarters, store_quarters(plane, node), sizeof quarters);
	y += south ? half : 0;

	const bool alike =
	    pair[0] == pair[1] && place->left <= x && place->right >= x + half + half;

	if (place->left < x + half)
		pair[0] = overlay(plane, pair[0], level - 1, x, y, place, cells);
	if (place->right > x + half)
		pair[1] =
		    alike ? pair[0] : overlay(plane, pair[1], level - 1, x + half, y, place, cells);
	return store_join(plane, quarters);
}

static void enter(struct plane *plane, struct box place, const struct leaf *cells)
{
	const int64_t reach = MAX(MAX(-place.left, place.right), MAX(-place.top, place.bottom));

	if (box_is_empty(place) || plane->exhausted)
		return;
	if (store_used(plane) > plane->next_tick)
		store_tick(plane, false);
	while (INT64_C(1) << (plane->now.level - 1) < reach)
		store_widen(plane);

	const int64_t corner = -(INT64_C(1) << (plane->now.level - 1));

	plane->now.root =
	    overlay(plane, plane->now.root, plane->now.level, corner, corner, &place, cells);
}

/* The multiple of a leaf's side at or before a coordinate. */
static int64_t leaf_edge(int64_t coordinate)
{
	return coordinate & -plane_leaf_side;
}

/* Adds 32 cells from x on, which is the edge of a leaf. */
static inline void pend(struct plane *plane, int64_t x, int64_t y, uint32_t cells)
{
	const size_t slot = (uint64_t)x / plane_leaf_side % pending_leaves;
	const int64_t top = leaf_edge(y);
	struct box *const place = &plane->pending->places[slot];
	struct leaf *const leaf = &plane->pending->leaves[slot];

	if (place->right != x + plane_leaf_side || place->left != x || place->top != top) {
		enter(plane, *place, leaf);
		*place = (struct box){x, top, x + plane_leaf_side, top + plane_leaf_side};
		*leaf = (struct leaf){0};
	}
	leaf->rows[y - top] |= cells;
}

static bool can_reach(struct plane *plane, int64_t x, int64_t y, int64_t width, int64_t height,
                      struct error *error)
{
	if (x < -PLANE_REACH || y < -PLANE_REACH || x > PLANE_REACH - width ||
	    y > PLANE_REACH - height)
		plane->now.level = store_most_level + 1;
	return store_check(plane, error);
}

bool plane_add(struct plane *plane, int64_t x, int64_t y, int64_t count, struct error *error)
{
	if (!can_reach(plane, x, y, count, 1, error))
		return false;
	if (plane->pending == NULL && (plane->pending = calloc(1, sizeof *plane->pending)) == NULL)
		return error_no_memory(error);
	for (const int64_t right = x + count; x < right;) {
		const int64_t edge = leaf_edge(x);

		if (x == edge && right - x > longest_pending_run) {
			struct leaf full = {0};

			full.rows[y - leaf_edge(y)] = UINT32_MAX;
			x = leaf_edge(right);
			enter(plane, (struct box){edge, leaf_edge(y), x, y + 1}, &full);
		} else {
			pend(plane, edge, y, (uint32_t)(bits_first(right - x) >> (32 + x - edge)));
			x = edge + plane_leaf_side;
		}
	}
	return true;
}

bool plane_settle(struct plane *plane, struct error *error)
{
	for (int i = 0; plane->pending != NULL && i < pending_leaves; i++)
		enter(plane, plane->pending->places[i], &plane->pending->leaves[i]);
	free(plane->pending);
	plane->pending = NULL;
	return store_check(plane, error);
}

/* The cells of `live` that lie in a leaf whose corner is at x, y of the board.  False if none. */
static bool cut_leaf(const struct board *board, struct box live, int64_t x, int64_t y,
                     struct leaf *leaf)
{
	uint32_t any = 0;

	*leaf = (struct leaf){0};
	for (int64_t row = live.top; row < live.bottom; row++) {
		const uint64_t cells = board_word(board, MAX(x, 0), row, live.right) >> MAX(-x, 0);

		any |= leaf->rows[row - y] = (uint32_t)(cells >> 32);
	}
	return any != 0;
}

bool plane_add_board(struct plane *plane, const struct board *board, int64_t x, int64_t y,
                     struct error *error)
{
	const int64_t side = plane_leaf_side;
	const struct box all = board_bounds(board, board_box(board));
	struct leaf leaf;

	if (!can_reach(plane, x, y, all.right, all.bottom, error))
		return false;
	for (int64_t top = leaf_edge(y + all.top) - y; top < all.bottom; top += side) {
		const struct box strip = {all.left / 8 * 8, top, all.right, top + side};
		const struct box live =
		    board_bounds(board, box_intersection(strip, board_box(board)));

		for (int64_t left = leaf_edge(x + live.left) - x;
		     left < live.right && !box_is_empty(live); left += side)
			if (cut_leaf(board, live, left, top, &leaf))
				enter(plane,
				      box_moved((struct box){0, 0, side, side}, x + left, y + top),
				      &leaf);
	}
	return plane_settle(plane, error);
}
