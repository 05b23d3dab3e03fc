/*
 * A decision diagram as logic on vectors of cells, for stepper.h.  The nodes are known only at run
 * time, so each is applied to a batch of vectors, which pays for fetching it.
 */
#include "life/field/circuits.h"

/* The cells that a level asks about stay in registers, of which x86-64 may have only 16. */
enum { batch = 8 };

struct slots {
	vector values[diagram_most_slots][batch];
};

INLINE void start_slots(struct slots *slots)
{
	for (int i = 0; i < batch; i++) {
		slots->values[0][i] = (vector){0};
		slots->values[1][i] = ~(vector){0};
	}
}

/* Applies the nodes from `node` to before `end` to `count` vectors. */
INLINE void select_level(const struct diagram_node *node, const struct diagram_node *end,
                         struct slots *slots, const vector asked[batch], int count)
{
	for (; node < end; node++) {
		const vector *const dead = slots->values[node->dead];
		const vector *const alive = slots->values[node->alive];
		vector *const result = slots->values[node->result];

#pragma GCC unroll 8
		for (int i = 0; i < count; i++)
			result[i] = choose(asked[i], alive[i], dead[i]);
	}
}

/*
 * The cells around those that are stepped.  A vector's neighbours to the west, itself and those to
 * the east are at the same place in the three columns.
 */
struct window {
	const uint64_t *columns[3]; /* each from the row above the first */
	ptrdiff_t row_words;        /* from a row to the one below it */
};

INLINE void select_levels(const struct diagram *diagram, struct slots *slots,
                          const struct window *window, int count)
{
	const struct diagram_node *node = diagram->nodes;

	for (int level = 0; level < diagram_levels; level++) {
		const struct diagram_node *const end = diagram->nodes + diagram->levels[level].end;
		const loose_vector *const cells =
		    (const loose_vector *)(window->columns[diagram->levels[level].column] +
		                           diagram->levels[level].row * window->row_words);
		vector asked[batch];

#pragma GCC unroll 8
		for (int i = 0; i < count; i++)
			asked[i] = cells[i];
		select_level(node, end, slots, asked, count);
		node = end;
	}
}

/* The next generation of 2, 4, 6 or 8 vectors, which stays in the slots until the next call. */
static const vector *select_cells(const struct diagram *diagram, struct slots *slots,
                                  const struct window *window, int count)
{
	if (count == 2)
		select_levels(diagram, slots, window, 2);
	else if (count == 4)
		select_levels(diagram, slots, window, 4);
	else if (count == 6)
		select_levels(diagram, slots, window, 6);
	else
		select_levels(diagram, slots, window, batch);
	return slots->values[diagram->result];
}
