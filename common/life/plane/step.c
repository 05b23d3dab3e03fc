/*
 * HashLife (Gosper, "Exploiting regularities in large cellular spaces", 1984).  A square of side
 * 4n decides its centre half for n generations.  That future is made from the futures of smaller
 * squares, and each square's is computed only once.
 */
#include "life/plane/step.h"

#include "life/field/engine.h"
#include "life/field/kernel.h"
#include "life/plane/store.h"
#include "life/plane/survey.h"
#include "life/plane/tree.h"

#include <math.h>
#include <string.h>

/* The kernels take a square of four leaves this far, so a shorter step saves nothing. */
enum { least_pace = store_least_level - 2 };

/* A field updates a cell about this many times as fast as the leaves do. */
static const double field_advantage = 8;

/* A stretch on a field is this many times as long as the step before it. */
static const uint64_t field_stretch = 16;

/* So many futures take at most a few milliseconds. */
static const uint64_t futures_between_reports = 256;

struct stepper {
	struct plane *plane;
	const struct kernel *kernel;
	const struct engine_settings *settings;
	struct engine_report *report;
	int power;          /* the step is 2^power generations */
	uint64_t remaining; /* steps, with this one */
	uint64_t computed;  /* futures */
	bool stopped;       /* by the progress hook */
};

static bool must_stop(struct stepper *stepper)
{
	const struct engine_settings *const settings = stepper->settings;

	if (settings->progress != NULL && !stepper->stopped)
		stepper->stopped = !settings->progress(settings->context, stepper->remaining);
	return stepper->stopped;
}

static plane_node compute(struct stepper *stepper, plane_node node, int level);

/* The centre half of a branch after the step, or after as much of it as the branch decides. */
static inline plane_node future(struct stepper *stepper, plane_node node, int level)
{
	struct branch *const branch = store_branch(stepper->plane, node);

	branch->last_use = stepper->plane->clock;
	if (branch->future_power == MIN(stepper->power, level - 2) || node == 0)
		return branch->future;
	return compute(stepper, node, level);
}

static plane_node step_leaves(struct stepper *stepper, const plane_node quarters[4])
{
	const int generations = 1 << MIN(stepper->power, least_pace);
	const uint32_t *leaves[4];
	struct leaf centre;

	for (int i = 0; i < 4; i++)
		leaves[i] = store_rows(stepper->plane, quarters[i]);
	stepper->kernel->step_square(leaves, centre.rows, &stepper->plane->logic, generations);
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
	    (++stepper->computed % futures_between_reports == 0 && must_stop(stepper)))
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
static bool take_step(struct stepper *stepper, struct error *error)
{
	struct plane *const plane = stepper->plane;

	for (const int level = MAX(plane->now.level, stepper->power + 1) + 2;
	     plane->now.level < level;)
		store_widen(plane);

	const plane_node root = future(stepper, plane->now.root, plane->now.level);

	if (stepper->stopped)
		return plane_set_root(plane, plane->now.root, plane->now.level, error);
	stepper->remaining -= UINT64_C(1) << stepper->power;
	return plane_set_root(plane, root, plane->now.level - 1, error);
}

static bool report_from_field(void *context, uint64_t remaining)
{
	(void)remaining;
	return !must_stop(context);
}

/* Steps the live cells on a field whose edges they cannot reach, and makes a new tree of it. */
static bool step_as_field(struct stepper *stepper, struct box field, uint64_t steps,
                          struct error *error)
{
	struct plane *const plane = stepper->plane;
	struct engine_settings settings = *stepper->settings;
	struct engine *engine = NULL;
	struct board board;

	settings.progress = report_from_field;
	settings.context = stepper;
	if (plane_picture(plane, field, &board, error) &&
	    (engine = engine_new(&board, &settings, error)) != NULL) {
		stepper->remaining -= steps - engine_advance(engine, steps);
		stepper->report->updates += engine_report(engine).updates;
		stepper->report->threads =
		    MAX(stepper->report->threads, engine_report(engine).threads);
		engine_free(engine);
		plane->now.root = 0;
	}

	const bool stepped =
	    engine != NULL && plane_add_board(plane, &board, field.left, field.top, error);

	board_free(&board);
	return stepped;
}

/*
 * Where a step found little that it knew, the next stretch is quicker on a field.  HashLife is
 * tried again after each, so that it can still learn a long period.
 */
static bool skip_chaos(struct stepper *stepper, double updates, struct error *error)
{
	const struct plane *const plane = stepper->plane;
	const struct box live = plane_bounds(stepper->plane);
	const int64_t side = MAX(box_width(live), box_height(live));
	const double area = (double)box_width(live) * (double)box_height(live);

	if (updates * field_advantage <= ldexp(area, stepper->power) || side > INT32_MAX ||
	    side == 0)
		return true;

	const uint64_t stretch =
	    MIN(stepper->remaining,
	        MIN(field_stretch << MIN(stepper->power, 32), (uint64_t)roundup(side, 16)));
	const struct box field = box_grown(live, (int64_t)stretch);
	const double bytes = 3 * (double)box_width(field) * (double)box_height(field) / 8;

	if (bytes > (double)MIN(plane->capacity - plane->limit, BOARD_MOST_CELLS / 8))
		return true;
	return step_as_field(stepper, field, stretch, error);
}

/* Longer steps are never slower, but in chaos their nodes must fit within the limit. */
static void set_pace(struct plane *plane, int power)
{
	const uint64_t chaos_bytes = plane->made[1] > plane->made[0] ? plane->made[1] : 0;

	if (chaos_bytes > plane->limit / 2)
		plane->pace = MAX(least_pace, power - 1);
	else if (chaos_bytes <= plane->limit / 6 && power == plane->pace)
		plane->pace++;
}

static void set_rule(struct plane *plane, struct rule rule)
{
	if (plane->has_rule && rule_equals(plane->rule, rule))
		return;
	store_forget(plane);
	plane->has_rule = true;
	plane->rule = rule;
	plane->logic = logic_of(rule);
}

bool plane_advance(struct plane *plane, const struct engine_settings *settings, uint64_t *steps,
                   struct engine_report *report, struct error *error)
{
	struct stepper stepper = {plane, kernel_choose(settings->kernel, error), settings, report,
	                          .remaining = *steps};

	if (stepper.kernel == NULL)
		return false;
	set_rule(plane, settings->rule);
	report->kernel = stepper.kernel->name;
	report->threads = MAX(report->threads, 1);
	/* A first step may cross the usual distance between leaves, which is short in a soup. */
	if (plane->pace == 0)
		plane->pace = MAX(least_pace, plane->now.level - 1 - ilogb(plane->leaf_count) / 2);
	while (stepper.remaining > 0 && !must_stop(&stepper)) {
		const double updates = report->updates;

		plane->made[0] = plane->made[1] = 0;
		stepper.power = MIN(plane->pace, 63 - __builtin_clzll(stepper.remaining));
		if (!take_step(&stepper, error))
			return false;
		if (stepper.stopped)
			break;
		set_pace(plane, stepper.power);
		if (stepper.remaining > 0 && plane->is_chaotic &&
		    !skip_chaos(&stepper, report->updates - updates, error))
			return false;
	}
	report->stepped += *steps - stepper.remaining;
	*steps = stepper.remaining;
	return true;
}
