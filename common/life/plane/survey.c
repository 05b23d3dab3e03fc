#include "life/plane/survey.h"

#include "life/plane/store.h"

/* An edge is measured by its distance from that side of the node. */
enum measure { POPULATION = 1, LEFT, TOP, RIGHT, BOTTOM };

static uint64_t measure_leaf(const uint32_t *rows, enum measure what)
{
	uint64_t population = 0;
	uint32_t live_columns = 0;
	uint32_t live_rows = 0;

	for (int y = 0; y < plane_leaf_side; y++) {
		population += what == POPULATION ? bits_count(rows[y]) : 0;
		live_columns |= rows[y];
		live_rows = live_rows << 1 | (rows[y] != 0);
	}

	const uint32_t live = what == LEFT || what == RIGHT ? live_columns : live_rows;

	if (what == POPULATION)
		return population;
	return (uint64_t)(what == LEFT || what == TOP ? __builtin_clz(live) : __builtin_ctz(live));
}

/* A branch notes its last answer, so a node that stands in many places is measured once. */
static uint64_t measure(struct plane *plane, plane_node node, int level, enum measure what)
{
	static const int nearest_first[][4] = {[POPULATION] = {0, 1, 2, 3},
	                                       [LEFT] = {0, 2, 1, 3},
	                                       [TOP] = {0, 1, 2, 3},
	                                       [RIGHT] = {1, 3, 0, 2},
	                                       [BOTTOM] = {2, 3, 0, 1}};
	uint64_t answer = what == POPULATION ? 0 : UINT64_MAX;

	if (level == plane_leaf_level)
		return measure_leaf(store_rows(plane, node), what);

	struct branch *const branch = store_branch(plane, node);

	if (branch->noted == (uint8_t)what)
		return branch->note;
	for (int i = 0; i < 4; i++) {
		const plane_node quarter = branch->quarters[nearest_first[what][i]];
		const uint64_t offset = i < 2 ? 0 : UINT64_C(1) << (level - 1);

		if (quarter == 0 || (what != POPULATION && answer <= offset))
			continue;

		const uint64_t part = measure(plane, quarter, level - 1, what);

		answer = what == POPULATION ? answer + MIN(part, UINT64_MAX - answer)
		                            : MIN(answer, offset + part);
	}
	branch->noted = (uint8_t)what;
	return branch->note = answer;
}

uint64_t plane_population(struct plane *plane)
{
	return measure(plane, plane->now.root, plane->now.level, POPULATION);
}

static int64_t half_side(int level)
{
	return INT64_C(1) << (level - 1);
}

struct box plane_bounds(struct plane *plane)
{
	const struct plane_tree now = plane->now;
	int64_t reach[BOTTOM + 1] = {0};

	for (enum measure edge = LEFT; now.root != 0 && edge <= BOTTOM; edge++)
		reach[edge] =
		    half_side(now.level) - (int64_t)measure(plane, now.root, now.level, edge);
	return (struct box){-reach[LEFT], -reach[TOP], reach[RIGHT], reach[BOTTOM]};
}

/* The square lies within one node at each level down to its own, or to the leaves'. */
bool plane_has_life(const struct plane *plane, int64_t x, int64_t y, int64_t side)
{
	int64_t half = half_side(plane->now.level);
	plane_node node = plane->now.root;

	if (x >= half || y >= half || x + side <= -half || y + side <= -half)
		return false;
	x = MAX(x, -half) + half;
	y = MAX(y, -half) + half;
	do {
		node = store_quarters(plane, node)[2 * ((y & half) != 0) + ((x & half) != 0)];
		half /= 2;
	} while (half >= MAX(side, plane_leaf_side));
	for (int64_t row = 0; row < side && side < plane_leaf_side; row++)
		if ((uint64_t)store_rows(plane, node)[y % plane_leaf_side + row]
		        << (32 + x % plane_leaf_side) &
		    bits_first(side))
			return true;
	return side >= plane_leaf_side && node != 0;
}

struct scan {
	const struct plane *plane;
	struct box box; /* its top is the row that is being scanned */
	plane_taker *take;
	void *context;
	int64_t next_row; /* none before it has life */
	bool ended;
};

static void scan_row(struct scan *scan, plane_node node, int level, int64_t x, int64_t y)
{
	const int64_t half = half_side(level);
	const int64_t row = scan->box.top;

	if (node == 0 || scan->ended || x >= scan->box.right || x + half + half <= scan->box.left)
		return;
	if (level == plane_leaf_level) {
		const int64_t first = MAX(x, scan->box.left);
		const uint64_t cells =
		    (uint64_t)store_rows(scan->plane, node)[row - y] << (32 + first - x) &
		    bits_first(MIN(scan->box.right, x + plane_leaf_side) - first);

		scan->ended = cells != 0 && !scan->take(scan->context, first, row, cells);
		scan->next_row = row + 1;
		return;
	}

	const plane_node *pair = store_quarters(scan->plane, node);

	if (row >= y + half) {
		pair += 2;
		y += half;
	} else if ((pair[2] | pair[3]) != 0) {
		scan->next_row = MIN(scan->next_row, y + half);
	}
	scan_row(scan, pair[0], level - 1, x, y);
	scan_row(scan, pair[1], level - 1, x + half, y);
}

void plane_scan(const struct plane *plane, struct box box, plane_taker *take, void *context)
{
	const int64_t half = half_side(plane->now.level);
	struct scan scan = {plane, box_intersection(box, box_grown((struct box){0}, half)),
	                    take,  context,
	                    0,     false};

	for (; scan.box.top < scan.box.bottom && !scan.ended; scan.box.top = scan.next_row) {
		scan.next_row = scan.box.bottom;
		scan_row(&scan, plane->now.root, plane->now.level, -half, -half);
	}
}

/* Adds the node whose corner is at x, y to a board of the box. */
static void paint(const struct plane *plane, plane_node node, int level, int64_t x, int64_t y,
                  const struct box *box, struct board *board)
{
	const int64_t half = half_side(level);
	const struct box seen =
	    box_intersection(*box, (struct box){x, y, x + half + half, y + half + half});

	if (node == 0 || box_is_empty(seen))
		return;
	if (level > plane_leaf_level) {
		for (int i = 0; i < 4; i++)
			paint(plane, store_quarters(plane, node)[i], level - 1, x + i % 2 * half,
			      y + i / 2 * half, box, board);
		return;
	}
	for (int64_t row = seen.top; row < seen.bottom; row++) {
		const uint64_t cells = (uint64_t)store_rows(plane, node)[row - y]
		                           << (32 + seen.left - x) &
		                       bits_first(seen.right - seen.left);

		if (cells != 0)
			bits_add(board_row(board, row - box->top), seen.left - box->left, cells);
	}
}

bool plane_picture(const struct plane *plane, struct box box, struct board *board,
                   struct error *error)
{
	if (!board_create(board, box_width(box), box_height(box), error))
		return false;

	const int64_t corner = -half_side(plane->now.level);

	paint(plane, plane->now.root, plane->now.level, corner, corner, &box, board);
	return true;
}
