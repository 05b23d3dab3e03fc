#include "viewer.h"

#include "cli/cli.h"
#include "history.h"
#include "term/terminal.h"
#include "view.h"

/* Generations a second.  The keys halve and double the rate. */
static const double first_rate = 10;
static const double least_rate = 0.625;
static const double most_rate = 640;

/* A board too large for the rate slows down, and keys are still read this often. */
static const double most_frame_seconds = 0.05;

/* Cells that an arrow moves the view: a character is about twice as tall as wide. */
static const int64_t pan_columns = 8;
static const int64_t pan_rows = 4;

struct viewer {
	struct run *run;
	struct view view;
	struct history history;
	struct term_clock clock;
};

static bool is_finished(const struct run *run)
{
	return run->options->has_steps && run->generation == run->options->steps;
}

static void step(struct viewer *viewer, uint64_t count)
{
	const double deadline = term_now() + most_frame_seconds;

	for (; count > 0 && !is_finished(viewer->run) && term_now() < deadline; count--) {
		run_advance(viewer->run, 1);
		history_note(&viewer->history, &viewer->run->board, viewer->run->engine);
	}
	viewer->view.period = viewer->history.period;
}

static void change_rate(struct viewer *viewer, double rate)
{
	if (rate < least_rate || rate > most_rate)
		return;
	viewer->view.rate = rate;
	term_clock_set_rate(&viewer->clock, rate, term_now());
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
		step(viewer, 1);
		break;
	case '+':
	case '=': /* the same key, without shift */
		change_rate(viewer, view->rate * 2);
		break;
	case '-':
		change_rate(viewer, view->rate / 2);
		break;
	case 'z':
		view->dense = !view->dense;
		break;
	default:
		view->x += pan_columns * ((key == TERM_RIGHT) - (key == TERM_LEFT));
		view->y += pan_rows * ((key == TERM_DOWN) - (key == TERM_UP));
	}
}

static bool animate(struct viewer *viewer, struct term_screen *screen, struct error *error)
{
	while (!is_finished(viewer->run)) {
		if (!term_begin_frame(screen, error))
			return false;
		view_draw(&viewer->view, viewer->run, true, screen);
		if (!term_show(screen, error))
			return false;

		const struct term_event event =
		    term_wait(viewer->view.paused ? NULL : &viewer->clock);

		if (event.key == 'q' || event.key == 'Q')
			break;
		step(viewer, event.ticks);
		obey(viewer, event.key);
	}
	return true;
}

void viewer_play(struct run *run, const void *context)
{
	struct viewer viewer = {
	    .run = run,
	    .view = {.x = run->board.width / 2, .y = run->board.height / 2, .rate = first_rate},
	};
	struct term_screen screen = {0};
	struct error error;

	(void)context;
	run->shows_progress = false;
	run->is_last = true;
	history_note(&viewer.history, &run->board, run->engine);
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
