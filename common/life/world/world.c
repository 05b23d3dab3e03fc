#include "life/world/world.h"

#include "cli/cli.h"
#include "life/plane/step.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Dead cells on each side of an open pattern: a glider takes 128 steps to cross them. */
static const int64_t room = 32;

/* The one place that chooses between a field and the plane. */
static bool choose_plane(const struct pattern *pattern, const struct run_options *options)
{
	const bool asks_for_field = options->rows != 0 || options->columns != 0 || options->torus;

	if (!options->unbounded && (asks_for_field || !pattern->open))
		return false;
	if (!rule_has_b0(pattern->rule))
		return true;
	if (options->unbounded)
		cli_usage_error("-u contradicts a rule with B0, which would fill the plane");
	cli_warn("a rule with B0 needs a field, so a wall stands %" PRId64
	         " cells from the pattern; -n or -t chooses another",
	         room);
	return false;
}

/* Where a window starts: a board is centred with its empty borders, if they fit. */
static int64_t centre(int64_t window, int64_t board, int64_t live_from, int64_t live)
{
	return board > 0 && board <= window ? -((window - board) / 2)
	                                    : live_from - (window - live) / 2;
}

/* The window has the size that the options give, or else the pattern's own. */
static bool choose_window(struct world *world, int64_t width, int64_t height, struct error *error)
{
	const struct board *const board = &world->pattern.board;
	const struct box live = pattern_bounds(&world->pattern);
	struct box *const window = &world->window;

	if ((width != 0 && box_width(live) > width) || (height != 0 && box_height(live) > height))
		return error_set(error, 0,
		                 "the field is too small: the live cells need %" PRId64
		                 " rows and %" PRId64 " columns",
		                 box_height(live), box_width(live));
	*window = world->pattern.open ? box_grown(live, room) : board_box(board);
	if (width != 0) {
		window->left = centre(width, board->width, live.left, box_width(live));
		window->right = window->left + width;
	}
	if (height != 0) {
		window->top = centre(height, board->height, live.top, box_height(live));
		window->bottom = window->top + height;
	}
	return true;
}

static bool start_plane(struct world *world, struct error *error)
{
	struct pattern *const pattern = &world->pattern;
	const struct box grid = pattern_grid(pattern->board.width, pattern->board.height);

	if (pattern->open)
		return true;
	world->window = box_moved(world->window, grid.left, grid.top);
	if (!pattern_open(pattern, grid.left, grid.top, error))
		return false;
	board_free(&pattern->board);
	return true;
}

static bool start_field(struct world *world, const struct run_options *options, struct error *error)
{
	/* It has its board, a spare one to step into, and a copy while it looks for a cycle. */
	const double bytes =
	    3 * ceil((double)box_width(world->window) / 8) * (double)box_height(world->window);

	if (options->has_memory && bytes > (double)options->memory)
		return error_set(error, 0, "the field does not fit: it needs --memory=%.0fK",
		                 ceil(bytes / 1024));
	if (!pattern_close(&world->pattern, world->window, error))
		return false;
	world->window = board_box(&world->pattern.board);
	return true;
}

void world_start(struct world *world, const struct run_options *options)
{
	struct pattern *const pattern = &world->pattern;
	struct error error;

	if (options->has_rule || !pattern->has_rule)
		pattern->rule = options->rule;
	/* Plaintext was read through a board, whose size means nothing. */
	if (pattern->open)
		board_free(&pattern->board);

	const bool unbounded = choose_plane(pattern, options);

	pattern->torus = !unbounded && (pattern->torus || options->torus);
	world->settings.rule = pattern->rule;
	world->settings.torus = pattern->torus;
	world->settings.threads = options->threads;
	world->settings.kernel = getenv("LIFE_KERNEL");
	if (!choose_window(world, options->columns, options->rows, &error) ||
	    !(unbounded ? start_plane(world, &error) : start_field(world, options, &error)))
		cli_abort(options->in, &error);
	if (!world_advance(world, 0, &error))
		cli_abort(NULL, &error);
}

void world_free(struct world *world)
{
	engine_free(world->engine);
	pattern_free(&world->pattern);
	board_free(&world->mark);
}

bool world_advance(struct world *world, uint64_t steps, struct error *error)
{
	struct pattern *const pattern = &world->pattern;

	if (pattern->open)
		return plane_advance(pattern->plane, &world->settings, &steps, &world->report,
		                     error);
	if (world->engine == NULL &&
	    (world->engine = engine_new(&pattern->board, &world->settings, error)) == NULL)
		return false;
	engine_advance(world->engine, steps);
	world->report = engine_report(world->engine);
	return true;
}

bool world_has_life(const struct world *world, struct box box)
{
	if (world->pattern.open)
		return plane_has_life(world->pattern.plane, box.left, box.top, box_width(box));
	box = box_intersection(box, world->window);
	for (int64_t y = box.top; y < box.bottom; y++)
		for (int64_t x = box.left; x < box.right; x += 64)
			if (board_word(&world->pattern.board, x, y, box.right) != 0)
				return true;
	return false;
}
