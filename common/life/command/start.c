#include "life/command/start.h"

#include "cli/cli.h"

#include <inttypes.h>
#include <stdlib.h>

/* Dead cells on each side of an open pattern: a glider takes 128 steps to cross them. */
static const int64_t room = 32;

/* The one place that chooses between a field and the plane. */
static bool choose_plane(const struct world *world, const struct run_options *options)
{
	const bool asks_for_field = options->rows != 0 || options->columns != 0 || options->torus;

	if (!options->unbounded && (asks_for_field || world->plane == NULL))
		return false;
	if (!rule_has_b0(world->settings.rule))
		return true;
	if (options->unbounded)
		cli_usage_error("-u contradicts a rule with B0, which would fill the plane");
	cli_fail("a rule with B0 would fill the plane; run it on a torus with -t, or between walls "
	         "with -n SIZE");
}

/* Where a window starts: a board is centred with its empty borders, if they fit. */
static int64_t centre(int64_t window, int64_t board, int64_t live_from, int64_t live)
{
	return board > 0 && board <= window ? -((window - board) / 2)
	                                    : live_from - (window - live) / 2;
}

/* The window has the size that the options give, or else the pattern's own. */
static struct box choose_window(const struct world *world, struct box live, int64_t width,
                                int64_t height)
{
	const struct board *const board = &world->board;
	struct box window = board->bits == NULL ? box_grown(live, room) : board_box(board);

	if (width != 0) {
		window.left = centre(width, board->width, live.left, box_width(live));
		window.right = window.left + width;
	}
	if (height != 0) {
		window.top = centre(height, board->height, live.top, box_height(live));
		window.bottom = window.top + height;
	}
	return window;
}

static bool start_plane(struct world *world, struct box *window, struct error *error)
{
	const struct box grid = world_grid(world->board.width, world->board.height);

	if (world->board.bits == NULL)
		return true;
	*window = box_moved(*window, grid.left, grid.top);
	return world_open(world, grid.left, grid.top, error);
}

static bool start_field(struct world *world, struct box live, struct box *window,
                        struct error *error)
{
	if (!box_holds(*window, live))
		return error_set(error, 0,
		                 "the field is too small: the live cells need %" PRId64
		                 " rows and %" PRId64 " columns",
		                 box_height(live), box_width(live));
	if (!world_check_board(world, box_width(*window), box_height(*window), false, error) ||
	    !world_close(world, *window, error))
		return false;
	*window = world_extent(world);
	return true;
}

struct box start_world(struct world *world, bool has_rule, const struct run_options *options)
{
	/* A random board comes with the plane of the seed before it, whose cells mean nothing. */
	const struct box live = world->board.bits != NULL
	                            ? board_bounds(&world->board, board_box(&world->board))
	                            : world_bounds(world);
	struct engine_settings *const settings = &world->settings;
	struct box window = choose_window(world, live, options->columns, options->rows);
	struct error error;

	if (options->states != 0 || !has_rule)
		settings->rule = options->rule;

	const bool unbounded = choose_plane(world, options);

	settings->torus = !unbounded && (settings->torus || options->torus);
	settings->threads = options->threads;
	settings->kernel = getenv("LIFE_KERNEL");
	if (!(unbounded ? start_plane(world, &window, &error)
	                : start_field(world, live, &window, &error)))
		cli_abort(options->in, &error);
	if (!world_advance(world, 0, &error))
		cli_abort(NULL, &error);
	return window;
}
