/* The root of the quadtree, and adding cells to it. */
#include "life/board/bits.h"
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

plane_node store_centre(struct plane *plane, const plane_node quarters[4])
{
	const int half = plane_leaf_side / 2;
	struct leaf centre;

	if (((quarters[0] | quarters[1] | quarters[2] | quarters[3]) & 1) == 0) {
		plane_node inner[4];

		for (int i = 0; i < 4; i++)
			inner[i] = store_branch(plane, quarters[i])->quarters[3 - i];
		return plane_join(plane, inner);
	}
	for (int i = 0; i < 4; i += 2) {
		const uint32_t *const west = plane_rows(plane, quarters[i]) + (i == 0 ? half : 0);
		const uint32_t *const east =
		    plane_rows(plane, quarters[i + 1]) + (i == 0 ? half : 0);

		for (int y = 0; y < half; y++)
			centre.rows[i / 2 * half + y] = west[y] << half | east[y] >> half;
	}
	return plane_leaf(plane, centre.rows);
}

void store_widen(struct plane *plane)
{
	plane_node quarters[4];

	for (int i = 0; i < 4; i++) {
		plane_node wider[4] = {0};

		wider[3 - i] = plane_quarters(plane, plane->now.root)[i];
		quarters[i] = plane_join(plane, wider);
	}
	plane->now = (struct plane_tree){plane_join(plane, quarters), plane->now.level + 1};
}

static bool has_empty_border(const struct plane *plane, plane_node node)
{
	for (int i = 0; i < 4; i++)
		for (int k = 0; k < 4; k++)
			if (k != 3 - i &&
			    plane_quarters(plane, plane_quarters(plane, node)[i])[k] != 0)
				return false;
	return true;
}

bool plane_set_root(struct plane *plane, plane_node root, int level, struct error *error)
{
	for (; level > store_least_level && has_empty_border(plane, root); level--)
		root = store_centre(plane, plane_quarters(plane, root));
	plane->now = (struct plane_tree){root, level};
	return store_check(plane, error);
}

struct plane_tree plane_tree(const struct plane *plane)
{
	return plane->now;
}

void plane_mark(struct plane *plane)
{
	plane->mark = plane->now;
}

void plane_swap(struct plane *plane)
{
	const struct plane_tree now = plane->now;

	plane->now = plane->mark;
	plane->mark = now;
}

/* Adds the cells to each leaf of `place`, a row of whole leaves, in the node whose corner is x, y.
 */
static plane_node overlay(struct plane *plane, plane_node node, int level, int64_t x, int64_t y,
                          const struct box *place, const struct leaf *cells)
{
	if (level == plane_leaf_level) {
		struct leaf both = *cells;

		for (int row = 0; row < plane_leaf_side; row++)
			both.rows[row] |= plane_rows(plane, node)[row];
		return plane_leaf(plane, both.rows);
	}

	const int64_t half = INT64_C(1) << (level - 1);
	const bool south = place->top >= y + half;
	plane_node quarters[4];
	plane_node *const pair = quarters + (south ? 2 : 0);

	memcpy(quarters, plane_quarters(plane, node), sizeof quarters);
	y += south ? half : 0;

	const bool alike =
	    pair[0] == pair[1] && place->left <= x && place->right >= x + half + half;

	if (place->left < x + half)
		pair[0] = overlay(plane, pair[0], level - 1, x, y, place, cells);
	if (place->right > x + half)
		pair[1] =
		    alike ? pair[0] : overlay(plane, pair[1], level - 1, x + half, y, place, cells);
	return plane_join(plane, quarters);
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

static bool can_pend(struct plane *plane, int64_t x, int64_t y, int64_t width, int64_t height,
                     struct error *error)
{
	if (x < -PLANE_REACH || y < -PLANE_REACH || x > PLANE_REACH - width ||
	    y > PLANE_REACH - height)
		plane->now.level = store_most_level + 1;
	if (plane->pending == NULL && (plane->pending = calloc(1, sizeof *plane->pending)) == NULL)
		return error_no_memory(error);
	return store_check(plane, error);
}

bool plane_add(struct plane *plane, int64_t x, int64_t y, int64_t count, struct error *error)
{
	if (!can_pend(plane, x, y, count, 1, error))
		return false;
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

bool plane_add_board(struct plane *plane, const struct board *board, int64_t x, int64_t y,
                     struct error *error)
{
	const struct box live = board_bounds(board, board_box(board));

	if (!can_pend(plane, x, y, live.right, live.bottom, error))
		return false;
	for (int64_t row = live.top; row < live.bottom; row++) {
		for (int64_t at = leaf_edge(x + live.left) - x; at < live.right; at += 32) {
			const uint64_t bits =
			    bits_at(board_row(board, row), MAX(at, 0)) >> MAX(-at, 0);
			const uint32_t cells =
			    (uint32_t)((bits & bits_first(live.right - at)) >> 32);

			if (cells != 0)
				pend(plane, x + at, y + row, cells);
		}
	}
	return plane_settle(plane, error);
}
