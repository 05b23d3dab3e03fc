#include "life/format/pattern.h"

void pattern_free(struct pattern *pattern)
{
	plane_free(pattern->plane);
	pattern->plane = NULL;
	board_free(&pattern->board);
}

/* Doubling keeps the copying linear. */
static int64_t next_size(int64_t present, int64_t needed, int64_t most)
{
	return MIN(needed <= present ? present : MAX(needed, 2 * present), most);
}

bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error)
{
	pattern->width = width = MAX(width, pattern->width);
	pattern->height = height = MAX(height, pattern->height);
	if (!board_check_size(width, height, error))
		return false;

	const int64_t across = next_size(pattern->board.width, width, BOARD_MOST_CELLS / height);
	const int64_t down = next_size(pattern->board.height, height, BOARD_MOST_CELLS / across);

	return (width <= pattern->board.width && height <= pattern->board.height) ||
	       board_reframe(&pattern->board, (struct box){0, 0, across, down}, error);
}

struct box pattern_grid(int64_t width, int64_t height)
{
	return box_moved((struct box){0, 0, width, height}, -(width / 2),
	                 -(height / 2) - pattern_centre_row);
}

static bool refuse_outside(struct error *error)
{
	return error_set(error, 0, "live cells lie outside the grid that the rule gives");
}

bool pattern_add(struct pattern *pattern, int64_t x, int64_t y, int64_t count, struct error *error)
{
	y -= pattern_centre_row;
	if (pattern->plane != NULL)
		return plane_add(pattern->plane, x, y, count, error);

	const struct box grid = pattern_grid(pattern->width, pattern->height);

	if (x < grid.left || y < grid.top || x >= grid.right || count > grid.right - x ||
	    y >= grid.bottom)
		return refuse_outside(error);
	board_set_run(&pattern->board, x - grid.left, y - grid.top, count);
	return true;
}

bool pattern_settle(struct pattern *pattern, struct error *error)
{
	const struct box used = {0, 0, pattern->width, pattern->height};
	const struct box grid = pattern_grid(pattern->width, pattern->height);

	if (pattern->plane == NULL)
		return pattern->open ? pattern_open(pattern, 0, -pattern_centre_row, error)
		                     : pattern_close(pattern, used, error);
	if (!plane_settle(pattern->plane, error))
		return false;
	if (pattern->open)
		return true;
	return box_holds(grid, pattern_bounds(pattern)) ? pattern_close(pattern, grid, error)
	                                                : refuse_outside(error);
}

bool pattern_open(struct pattern *pattern, int64_t x, int64_t y, struct error *error)
{
	pattern->open = true;
	pattern->plane = plane_new(pattern->memory, error);
	return pattern->plane != NULL &&
	       (pattern->board.bits == NULL ||
	        plane_add_board(pattern->plane, &pattern->board, x, y, error));
}

bool pattern_picture(struct pattern *pattern, struct box box, struct error *error)
{
	if (pattern->plane == NULL)
		return board_reframe(&pattern->board, box, error);
	board_free(&pattern->board);
	return plane_picture(pattern->plane, box, &pattern->board, error);
}

bool pattern_close(struct pattern *pattern, struct box box, struct error *error)
{
	if (!pattern_picture(pattern, box, error))
		return false;
	plane_free(pattern->plane);
	pattern->plane = NULL;
	pattern->open = false;
	return true;
}

uint64_t pattern_population(const struct pattern *pattern)
{
	return pattern->plane != NULL ? plane_population(pattern->plane)
	                              : board_population(&pattern->board);
}

struct box pattern_bounds(const struct pattern *pattern)
{
	return pattern->plane != NULL ? plane_bounds(pattern->plane)
	                              : board_bounds(&pattern->board, board_box(&pattern->board));
}
