#include "life/plane/detour.h"

#include "life/field/engine.h"
#include "life/field/pen.h"
#include "life/plane/hashlife.h"
#include "life/plane/store.h"
#include "life/plane/survey.h"
#include "life/plane/tree.h"

#include <math.h>

/* A pen reports progress after this many cell updates: a few milliseconds under any rule. */
static const double updates_between_reports = 1 << 24;

/* A pen that has grown so many times has most likely let a glider out. */
static const double most_growth = 4;

/* A large field is not worth setting up for fewer generations. */
static const uint64_t least_stretch = 32;

static double area_of(struct box box)
{
	return (double)box_width(box) * (double)box_height(box);
}

bool detour_is_small(const struct plane *plane, struct box live)
{
	return !box_is_empty(pen_around(live, &plane->logic));
}

double detour_cells(const struct plane *plane, struct box live)
{
	return area_of(detour_is_small(plane, live) ? pen_around(live, &plane->logic) : live);
}

/* HashLife takes the steps that remain in powers of two, so they are left a round number. */
static uint64_t round_stretch(uint64_t remaining, double wanted)
{
	const int power = MAX(hashlife_least_pace, ilogb(wanted) - 1);

	if (wanted >= (double)remaining)
		return remaining;
	return remaining - ((remaining - MAX(1, (uint64_t)wanted)) >> power << power);
}

/* The pen follows the cells, and `field` tells where it has gone. */
static bool step_in_pen(struct stepper *stepper, struct board *board, struct box *field,
                        double updates, struct error *error)
{
	const struct logic *const logic = &stepper->plane->logic;
	const double most_area = area_of(*field) * most_growth;
	uint64_t steps = round_stretch(stepper->remaining, updates / area_of(*field));

	for (;;) {
		const double area = area_of(*field);
		const uint64_t wanted =
		    MIN(steps, (uint64_t)(updates_between_reports / area) / 2 * 2);
		uint64_t left = wanted;

		if (!pen_advance(board, stepper->kernel, logic, &left, error))
			return false;
		steps -= wanted - left;
		stepper->remaining -= wanted - left;
		stepper->report->updates += area * (double)(wanted - left);

		const struct box live = board_bounds(board, board_box(board));
		const struct box next = pen_around(live, logic);

		if (area_of(next) > most_area)
			steps = MIN(steps, stepper->remaining % (1 << hashlife_least_pace));
		if (steps == 0 || box_is_empty(live) || box_is_empty(next) ||
		    stepper_must_stop(stepper))
			return true;
		if (!board_reframe(board, next, error))
			return false;
		*field = box_moved(next, field->left, field->top);
	}
}

static bool report_progress(void *context, uint64_t remaining)
{
	(void)remaining;
	return !stepper_must_stop(context);
}

static bool step_by_engine(struct stepper *stepper, struct board *board, uint64_t steps,
                           struct error *error)
{
	struct engine_settings settings = *stepper->settings;

	settings.progress = report_progress;
	settings.context = stepper;

	struct engine *const engine = engine_new(board, &settings, error);

	if (engine == NULL)
		return false;
	stepper->remaining -= steps - engine_advance(engine, steps);
	stepper->report->updates += engine_report(engine).updates;
	stepper->report->threads = MAX(stepper->report->threads, engine_report(engine).threads);
	engine_free(engine);
	return true;
}

bool detour_take(struct stepper *stepper, struct box live, double updates, struct error *error)
{
	struct plane *const plane = stepper->plane;
	const bool is_small = detour_is_small(plane, live);
	const int64_t side = MAX(box_width(live), box_height(live));

	if (side > INT32_MAX)
		return true;

	const uint64_t stretch =
	    round_stretch(stepper->remaining, MIN((double)side, updates / area_of(live)));
	struct box field =
	    is_small ? pen_around(live, &plane->logic) : box_grown(live, (int64_t)stretch);
	/* An engine has the board, a spare one, and a copy while it looks for a cycle. */
	const double bytes = 3 * area_of(field) / 8;
	struct board board;

	if ((!is_small && stretch < least_stretch) ||
	    bytes > (double)MIN(plane->capacity - plane->limit, BOARD_MOST_CELLS / 8))
		return true;

	bool stepped = plane_picture(plane, field, &board, error) &&
	               (is_small ? step_in_pen(stepper, &board, &field, updates, error)
	                         : step_by_engine(stepper, &board, stretch, error));

	if (stepped) {
		plane->now = (struct plane_tree){0, store_least_level};
		stepped = plane_add_board(plane, &board, field.left, field.top, error);
	}
	board_free(&board);
	return stepped;
}
