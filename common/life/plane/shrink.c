#include "life/plane/shrink.h"

#include "life/plane/tree.h"
#include "random/splitmix.h"

#include <stdlib.h>

/* A long row of like nodes may lie across the edge of a pixel, so answers are kept. */
enum { remembered_cuts = 1 << 13 };

/* A node, cut into four parts after so many of its columns and rows. */
struct cut {
	uint64_t columns;
	uint64_t rows;
	plane_node node;
	unsigned live_parts; /* a bit for each, in reading order from the lowest */
};

struct shrinker {
	const struct plane *plane;
	uint64_t side;
	struct box window;
	struct board *picture;
	struct cut *known;
};

static unsigned cut_leaf(const uint32_t *leaf, uint64_t columns, uint64_t rows)
{
	const uint32_t west = (uint32_t)(bits_first((int64_t)columns) >> 32);
	unsigned parts = 0;

	for (uint64_t y = 0; y < plane_leaf_side; y++)
		parts |= (((leaf[y] & west) != 0 ? 1U : 0) | ((leaf[y] & ~west) != 0 ? 2U : 0))
		         << (y < rows ? 0 : 2);
	return parts;
}

/* Where a cut lies in the first or the second half of a node. */
static uint64_t cut_in_half(uint64_t cut, uint64_t half, bool is_second)
{
	return is_second ? cut - MIN(cut, half) : MIN(cut, half);
}

static unsigned live_parts(const struct shrinker *shrinker, plane_node node, int level,
                           uint64_t columns, uint64_t rows)
{
	const uint64_t half = UINT64_C(1) << (level - 1);

	if (node == 0)
		return 0;
	if (columns % (2 * half) == 0 && rows % (2 * half) == 0)
		return 1U << (2 * (rows == 0) + (columns == 0));
	if (level == plane_leaf_level)
		return cut_leaf(plane_rows(shrinker->plane, node), columns, rows);

	struct cut *const known =
	    &shrinker->known[splitmix_scramble(splitmix_scramble(columns + node) + rows) %
	                     remembered_cuts];
	unsigned parts = 0;

	if (known->node == node && known->columns == columns && known->rows == rows)
		return known->live_parts;
	for (int i = 0; i < 4; i++)
		parts |= live_parts(shrinker, plane_quarters(shrinker->plane, node)[i], level - 1,
		                    cut_in_half(columns, half, i % 2 != 0),
		                    cut_in_half(rows, half, i >= 2));
	*known = (struct cut){columns, rows, node, parts};
	return parts;
}

/*
 * A node that is no larger than a pixel, and starts at `from`, ends in the pixel that this returns.
 * `cut` gets its cells that lie before that one.
 */
static int64_t last_pixel(int64_t from, int level, int64_t window_from, uint64_t side,
                          uint64_t *cut)
{
	const uint64_t last_cell = (UINT64_C(1) << level) - 1;
	const uint64_t distance = (uint64_t)from - (uint64_t)window_from + last_cell;

	*cut = last_cell - MIN(last_cell, distance % side);
	return (int64_t)(distance / side);
}

static void paint(const struct shrinker *shrinker, plane_node node, int level, int64_t x, int64_t y)
{
	const int64_t half = INT64_C(1) << (level - 1);
	uint64_t columns;
	uint64_t rows;

	if (node == 0)
		return;
	if (UINT64_C(1) << level > shrinker->side) {
		for (int i = 0; i < 4; i++)
			paint(shrinker, plane_quarters(shrinker->plane, node)[i], level - 1,
			      x + i % 2 * half, y + i / 2 * half);
		return;
	}
	x = last_pixel(x, level, shrinker->window.left, shrinker->side, &columns);
	y = last_pixel(y, level, shrinker->window.top, shrinker->side, &rows);

	const unsigned parts = live_parts(shrinker, node, level, columns, rows);

	for (int i = 0; i < 4; i++)
		if ((parts >> i & 1) != 0)
			board_set_run(shrinker->picture, x - 1 + i % 2, y - 1 + i / 2, 1);
}

bool shrink_plane(const struct plane *plane, struct box window, int64_t side, struct board *picture,
                  struct error *error)
{
	const struct plane_tree tree = plane_tree(plane);
	const int64_t corner = -(INT64_C(1) << (tree.level - 1));
	const struct shrinker shrinker = {plane, (uint64_t)side, window, picture,
	                                  calloc(remembered_cuts, sizeof(struct cut))};

	if (shrinker.known == NULL)
		return error_no_memory(error);
	paint(&shrinker, tree.root, tree.level, corner, corner);
	free(shrinker.known);
	return true;
}
