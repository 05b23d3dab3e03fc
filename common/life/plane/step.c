/*
 * Chooses the length of HashLife's steps, and when to leave it for a field.  Both are weighed by
 * their work, whose unit is the time of a cell's update under Conway's rule in the widest vectors.
 */
#include "life/plane/step.h"

#include "life/plane/detour.h"
#include "life/plane/hashlife.h"
#include "life/plane/store.h"
#include "life/plane/survey.h"

#include <math.h>

/* The work of a branch's ten lookups, and of a new leaf's one. */
static const double branch_work = 70000;
static const double leaf_work = 40000;

/* A row of a square needs no loading, and so takes as long as this many cells of a field. */
static const double cells_in_row = 44;

/* A smaller loss is not worth a detour: most small soups settle before it. */
static const double least_loss = 3e7;

/* To learn a period, HashLife may lose this share of what a field would take for the whole run. */
static const double patience = 1.0 / 8;

/* A detour's work is so many times what HashLife has lost, or the second if it filled its memory.
 */
static const double detour_factors[] = {4, 16};

static double work_of_step(const struct stepper *stepper)
{
	return (double)stepper->branches * branch_work + (double)stepper->squares * leaf_work +
	       (double)stepper->rows * cells_in_row * stepper->cell_work;
}

/* HashLife is tried again after each detour, since chaos may end. */
static bool consider_detour(struct stepper *stepper, struct error *error)
{
	struct plane *const plane = stepper->plane;

	/* With so few new leaves there is no chaos, and finding the bounds would be a waste. */
	if (stepper->squares < stepper->branches / 16 || stepper->power < hashlife_least_pace)
		return true;

	const struct box live = plane_bounds(plane);
	const double generation_work = detour_cells(plane, live) * stepper->cell_work;
	const double loss = work_of_step(stepper) - ldexp(generation_work, stepper->power);
	const bool is_hopeless = plane->is_chaotic && !detour_is_small(plane, live);
	const double bearable =
	    is_hopeless ? 0 : patience * generation_work * (double)stepper->remaining;

	plane->lost = MAX(0, plane->lost + loss);
	if (box_is_empty(live) || loss <= 0 || plane->lost <= MAX(least_loss, bearable))
		return true;

	const double work = detour_factors[plane->is_chaotic] * plane->lost;

	plane->lost = 0;
	return detour_take(stepper, live, work / stepper->cell_work, error);
}

/*
 * Longer steps are never slower, but in chaos their nodes must fit within the limit.  Twice the
 * length can take eight times the squares, so only after very few may the next be far longer.
 */
static void set_pace(const struct stepper *stepper)
{
	struct plane *const plane = stepper->plane;
	const uint64_t chaos_bytes = plane->made[1] > plane->made[0] ? plane->made[1] : 0;
	const int doublings = MAX(1, 6 - 2 * ilogb((double)stepper->squares + 1) / 3);

	if (chaos_bytes > plane->limit / 2)
		plane->pace = MAX(hashlife_least_pace, stepper->power - 1);
	else if (chaos_bytes <= plane->limit / 6)
		plane->pace = MAX(plane->pace, stepper->power + doublings);
}

static void set_rule(struct plane *plane, struct rule rule, const struct kernel *kernel)
{
	if (plane->kernel == kernel && rule_equals(plane->logic.rule, rule))
		return;
	store_forget(plane);
	plane->kernel = kernel;
	plane->logic = logic_of(rule, kernel->runs_tables);
}

bool plane_advance(struct plane *plane, const struct engine_settings *settings, uint64_t *steps,
                   struct engine_report *report, struct error *error)
{
	struct stepper stepper = {plane, kernel_choose(settings->kernel, error), settings, report,
	                          .remaining = *steps};

	if (stepper.kernel == NULL)
		return false;
	set_rule(plane, settings->rule, stepper.kernel);
	stepper.cell_work = logic_cost(&plane->logic) * 8 / stepper.kernel->lanes;
	store_tidy(plane);
	report->kernel = stepper.kernel->name;
	report->threads = MAX(report->threads, 1);
	/* A first step may cross the usual distance between leaves, which is short in a soup. */
	if (plane->pace == 0)
		plane->pace =
		    MAX(hashlife_least_pace, plane->now.level - 1 - ilogb(plane->leaf_count) / 2);
	while (stepper.remaining > 0 && !stepper_must_stop(&stepper)) {
		/* Short steps come first, before the pattern grows and long futures are known. */
		stepper.power = MIN(plane->pace, __builtin_ctzll(stepper.remaining));
		if (!hashlife_step(&stepper, error))
			return false;
		if (stepper.stopped)
			break;
		set_pace(&stepper);
		if (stepper.remaining > 0 && !consider_detour(&stepper, error))
			return false;
	}
	report->stepped += *steps - stepper.remaining;
	*steps = stepper.remaining;
	return true;
}
