#include "life/plane/hashlife.h"

#include "life/plane/store.h"
#include "life/plane/tree.h"

/* So many futures take at most a few milliseconds. */
static const uint64_t futures_between_reports = 256;

static plane_node compute(struct stepper *stepper, plane_node node, int level);

/* The centre half of a branch after the step, or after as much of it as the branch decides. */
static inline plane_node future(struct stepper *stepper, plane_node node, int level)
{
	struct branch *const branch = store_branch(stepper->plane, node);

	branch->last_use = stepper->plane->clock;
	if ((branch->future_power == MIN(stepper->power, level - 2)) | (node == 0))
		return branch->future;
	return compute(stepper, node, level);
}

static plane_node step_leaves(struct stepper *stepper, const plane_node quarters[4])
{
	const int generations = 1 << MIN(stepper->power, hashlife_least_pace);
	const uint32_t *leaves[4];
	struct leaf centre;

	for (int i = 0; i < 4; i++)
		leaves[i] = store_rows(stepper->plane, quarters[i]);
	stepper->rows += (uint64_t)stepper->kernel->step_square(
	    leaves, centre.rows, &stepper->plane->logic, generations);
	stepper->squares++;
	stepper->report->updates += plane_leaf_side * plane_leaf_side * generations;
	return store_leaf(stepper->plane, centre.rows);
}

/* The nine overlapping squares of half the size: the quarters, and then the five between them. */
static void find_ninths(struct plane *plane, const plane_node quarters[4], plane_node ninths[9])
{
	const plane_node *const nw = store_branch(plane, quarters[0])->quarters;
	const plane_node *const ne = store_branch(plane, quarters[1])->quarters;
	const plane_node *const sw = store_branch(plane, quarters[2])->quarters;
	const plane_node *const se = store_branch(plane, quarters[3])->quarters;
	plane_node between[5][4] = {
	    {nw[1], ne[0], nw[3], ne[2]}, {nw[2], nw[3], sw[0], sw[1]},
	    {nw[3], ne[2], sw[1], se[0]}, {ne[2], ne[3], se[0], se[1]},
	    {sw[1], se[0], sw[3], se[2]},
	};

	memcpy(ninths, quarters, 4 * sizeof *ninths);
	store_join_all(plane, 5, between, ninths + 4);
}

/* `held` has room for 13 nodes. */
static plane_node step_branches(struct stepper *stepper, const plane_node quarters[4], int level,
                                plane_node *held)
{
	struct plane *const plane = stepper->plane;
	plane_node *const fourths = held + 9;

	stepper->branches++;
	find_ninths(plane, quarters, held);
	for (int i = 0; i < 9; i++)
		held[i] = future(stepper, held[i], level - 1);

	plane_node groups[4][4] = {{held[0], held[4], held[5], held[6]},
	                           {held[4], held[1], held[6], held[7]},
	                           {held[5], held[6], held[2], held[8]},
	                           {held[6], held[7], held[8], held[3]}};

	if (stepper->power < level - 2) {
		/* The ninths have taken the whole step. */
		for (int i = 0; i < 4; i++)
			fourths[i] = store_centre(plane, groups[i]);
	} else {
		store_join_all(plane, 4, groups, fourths);
		for (int i = 0; i < 4; i++)
			fourths[i] = future(stepper, fourths[i], level - 1);
	}
	return store_join(plane, fourths);
}

/* Any call of this may collect garbage, so a node that is needed after it is kept in `held`. */
static plane_node compute(struct stepper *stepper, plane_node node, int level)
{
	struct plane *const plane = stepper->plane;
	plane_node *const held = plane->held + plane->held_count;

	if (plane->exhausted || stepper->stopped ||
	    ((stepper->branches + stepper->squares + 1) % futures_between_reports == 0 &&
	     stepper_must_stop(stepper)))
		return 0;
	memset(held, 0, store_held_in_call * sizeof *held);
	held[0] = node;
	plane->held_count += store_held_in_call;
	if (store_used(plane) > plane->next_tick)
		store_tick(plane, true);

	const plane_node *const quarters = store_branch(plane, held[0])->quarters;
	const plane_node result = level == store_least_level
	                              ? step_leaves(stepper, quarters)
	                              : step_branches(stepper, quarters, level, held + 1);

	plane->held_count -= store_held_in_call;
	if (stepper->stopped)
		return 0;
	store_branch(plane, held[0])->future = result;
	store_branch(plane, held[0])->future_power = (int8_t)MIN(stepper->power, level - 2);
	store_branch(plane, held[0])->last_use = plane->clock;
	return result;
}

/* Life spreads by at most a cell a step, so two borders keep it inside the root's centre half. */
bool hashlife_step(struct stepper *stepper, struct error *error)
{
	struct plane *const plane = stepper->plane;

	stepper->branches = stepper->squares = stepper->rows = 0;
	plane->made[0] = plane->made[1] = 0;
	for (const int level = MAX(plane->now.level, stepper->power + 1) + 2;
	     plane->now.level < level;)
		store_widen(plane);

	const plane_node root = future(stepper, plane->now.root, plane->now.level);

	if (stepper->stopped)
		return plane_set_root(plane, plane->now.root, plane->now.level, error);
	stepper->remaining -= UINT64_C(1) << stepper->power;
	return plane_set_root(plane, root, plane->now.level - 1, error);
}
