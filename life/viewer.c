#include "viewer.h"

#include "cli/cli.h"
#include "term/terminal.h"
#include "view.h"

/* Frames a second.  The keys halve and double the rate. */
static const double first_rate = 10;
static const double least_rate = 0.625;
static const double most_rate = 640;

/* A board too large for the rate slows down, and keys are still read this often. */
static const double most_frame_seconds = 0.05;

/* The longest period that the status tells. */
static const uint64_t most_period = 4096;

/* Glyphs that an arrow moves the view: a character is about twice as tall as wide. */
static const int64_t pan_columns = 8;
static const int64_t pan_rows = 4;

struct viewer {
	struct run *run;
	struct view view;
	struct term_clock clock;
	uint64_t last_step;
};

static bool step(struct viewer *viewer, uint64_t frames, struct error *error)
{
	const double deadline = term_now() + most_frame_seconds;
	struct run *const run = viewer->run;

	for (; frames > 0 && run->steps_done < viewer->last_step && term_now() < deadline;
	     frames--) {
		run_advance(run, MIN(viewer->view.stride, viewer->last_step - run->steps_done));
		if (!period_watch(&viewer->view.watch, &run->world, most_period, error))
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
		viewer->clock = term_clock_start(view->rate, term_now());
		break;
	case 'n':
		view->paused = true;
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
	while (viewer->run->steps_done < viewer->last_step) {
		if (!term_begin_frame(screen, error))
			return false;
		view_draw(&viewer->view, viewer->run, true, screen);
		if (!term_show(screen, error))
			return false;

		const struct term_event event =
		    term_wait(viewer->view.paused ? NULL : &viewer->clock);

		if (event.key == 'q' || event.key == 'Q')
			break;
		if (!step(viewer, event.key == 'n' ? 1 : event.ticks, error))
			return false;
		obey(viewer, event.key);
	}
	return true;
}

void viewer_play(struct run *run, const void *context)
{
	const struct box window = run->world.window;
	struct viewer viewer = {
	    .run = run,
	    .view = {.x = window.left + box_width(window) / 2,
	             .y = window.top + box_height(window) / 2,
	             .must_fit = run->world.pattern.open,
	             .paused = *(const bool *)context,
	             .rate = first_rate,
	             .stride = 1},
	    .last_step = run->options->has_steps ? run->options->steps : INT64_MAX,
	};
	struct term_screen screen = {0};
	struct error error;

	run->progress.is_wanted = false;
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
