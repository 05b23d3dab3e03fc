#include "viewer.h"

#include "cli/cli.h"
#include "term/terminal.h"
#include "view.h"

/* Frames a second.  The keys halve and double the rate. */
static const double first_rate = 10;
static const double least_rate = 0.625;
static const double most_rate = 640;

/* A board too large for the rate slows down, and is still drawn this often if its frames allow. */
static const double most_frame_seconds = 0.05;

/* In a longer frame, keys are looked for this often. */
static const double key_seconds = 0.02;

/* The longest period that the status tells. */
static const uint64_t most_period = 4096;

/* Glyphs that an arrow moves the view: a character is about twice as tall as wide. */
static const int64_t pan_columns = 8;
static const int64_t pan_rows = 4;

struct viewer {
	struct run *run;
	struct view view;
	struct term_clock clock;
	uint64_t last_generation;
	uint64_t owed; /* the steps that remain of frames that a key has cut short */

	/* A step is stopped for a key, or for a redraw, which then waits here. */
	struct term_event event;
	bool has_event;
	double looked; /* for one, last */
};

static bool look_for_event(void *context, uint64_t generation)
{
	struct viewer *const viewer = context;
	const double now = term_now();

	(void)generation;
	if (!viewer->has_event && now >= viewer->looked + key_seconds) {
		/* A clock that is overdue gives a tick at once, if nothing else has come. */
		struct term_clock overdue = term_clock_start(1, now - 2);

		viewer->event = term_wait(&overdue);
		viewer->has_event = viewer->event.ticks == 0;
		viewer->looked = now;
	}
	return !viewer->has_event;
}

static struct term_event next_event(struct viewer *viewer)
{
	if (!viewer->has_event && viewer->owed == 0)
		return term_wait(viewer->view.paused ? NULL : &viewer->clock);

	/* Keys that wait go before the rest of a frame. */
	viewer->looked = 0;

	const bool is_quiet = look_for_event(viewer, 0);

	viewer->has_event = false;
	return is_quiet ? (struct term_event){1, TERM_NO_KEY} : viewer->event;
}

static void owe_frame(struct viewer *viewer)
{
	const uint64_t left = viewer->last_generation - viewer->run->world.generation;

	viewer->owed += MIN(viewer->view.stride, left - viewer->owed);
}

static bool step(struct viewer *viewer, uint64_t frames, struct error *error)
{
	struct world *const world = &viewer->run->world;
	const double start = term_now();

	viewer->looked = start;
	for (; frames > 0 && world->generation < viewer->last_generation && !viewer->has_event &&
	       term_now() < start + most_frame_seconds;
	     frames--) {
		const uint64_t before = world->generation;

		if (viewer->owed == 0)
			owe_frame(viewer);
		run_advance(viewer->run, viewer->owed);
		viewer->owed -= world->generation - before;
		if (viewer->owed == 0 &&
		    !period_watch(&viewer->view.watch, world, most_period, error))
			return false;
	}
	return true;
}

/* Moves by so many glyphs, but not off the plane. */
static void pan(int64_t *middle, int64_t glyphs, int zoom)
{
	const int64_t reach = PLANE_REACH >> zoom;

	if (glyphs != 0)
		*middle =
		    MAX(-reach, MIN(reach, (*middle >> zoom) + glyphs)) * (INT64_C(1) << zoom);
}

static void change_rate(struct viewer *viewer, double rate)
{
	if (rate < least_rate || rate > most_rate)
		return;
	viewer->view.rate = rate;
	viewer->clock = term_clock_start(rate, term_now());
}

static void obey(struct viewer *viewer, int key)
{
	struct view *const view = &viewer->view;

	switch (key) {
	case ' ':
		view->paused = !view->paused;
		viewer->owed = 0;
		viewer->clock = term_clock_start(view->rate, term_now());
		break;
	case 'n':
		/* It ends a frame of the animation early, but adds to one of its own. */
		viewer->owed = view->paused ? viewer->owed : 0;
		view->paused = true;
		owe_frame(viewer);
		break;
	case '+':
	case '=': /* the same key, without shift */
		change_rate(viewer, view->rate * 2);
		break;
	case '-':
		change_rate(viewer, view->rate / 2);
		break;
	case ']':
		view->stride *= view->stride <= INT64_MAX / 2 ? 2 : 1;
		break;
	case '[':
		view->stride = MAX(1, view->stride / 2);
		viewer->owed = view->paused ? viewer->owed : 0;
		break;
	case 'o':
		view->zoom += view->zoom < view_most_zoom;
		break;
	case 'i':
		view->zoom -= view->zoom > 0;
		break;
	case 'f':
		view->must_fit = true;
		break;
	case 'z':
		view->dense = !view->dense;
		break;
	default:
		pan(&view->x, pan_columns * ((key == TERM_RIGHT) - (key == TERM_LEFT)), view->zoom);
		pan(&view->y, pan_rows * ((key == TERM_DOWN) - (key == TERM_UP)), view->zoom);
	}
}

static bool animate(struct viewer *viewer, struct term_screen *screen, struct error *error)
{
	if (!period_watch(&viewer->view.watch, &viewer->run->world, most_period, error))
		return false;
	while (viewer->run->world.generation < viewer->last_generation) {
		if (!term_begin_frame(screen, error))
			return false;
		view_draw(&viewer->view, viewer->run, true, screen);
		if (!term_show(screen, error))
			return false;

		const struct term_event event = next_event(viewer);

		if (event.key == 'q' || event.key == 'Q')
			break;
		obey(viewer, event.key);
		if (!step(viewer, event.key == 'n' ? 1 : event.ticks, error))
			return false;
	}
	return true;
}

void viewer_play(struct run *run, const void *context)
{
	const struct run_options *const options = run->options;
	const struct box window = run->camera.window;
	const uint64_t most_steps = MIN(INT64_MAX, UINT64_MAX - 1 - run->world.generation);
	struct viewer viewer = {
	    .run = run,
	    .view = {.x = window.left + box_width(window) / 2,
	             .y = window.top + box_height(window) / 2,
	             .must_fit = options->in != NULL || run->world.plane != NULL,
	             .paused = *(const bool *)context,
	             .rate = first_rate,
	             .stride = 1},
	    .last_generation =
	        run->world.generation + (options->has_steps ? options->steps : most_steps),
	};
	struct term_screen screen = {0};
	struct error error;

	run_check_generation(run, options->has_steps ? options->steps : 0);
	run->world.attend = look_for_event;
	run->world.context = &viewer;
	run->is_last = true;
	viewer.clock = term_clock_start(first_rate, term_now());
	term_take();

	const bool shown = animate(&viewer, &screen, &error);

	term_give_back();
	if (!shown || !term_begin_frame(&screen, &error))
		cli_abort(NULL, &error);
	view_draw(&viewer.view, run, false, &screen);
	term_screen_print(&screen, stdout);
	term_screen_free(&screen);
}
