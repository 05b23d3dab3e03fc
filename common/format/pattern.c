#include "format/pattern.h"

#include <inttypes.h>
#include <sys/param.h>

void pattern_free(struct pattern *pattern)
{
	plane_free(pattern->plane);
	pattern->plane = NULL;
	board_free(&pattern->cells);
}

/* Doubling keeps the copying linear. */
static int64_t next_size(int64_t present, int64_t needed, int64_t most)
{
	return MIN(needed <= present ? present : MAX(needed, 2 * present), most);
}

bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error)
{
	const struct box used = {0, 0, pattern->width, pattern->height};

	width = MAX(width, pattern->width);
	height = MAX(height, pattern->height);
	if (width > pattern->cells.width || height > pattern->cells.height) {
		struct board larger;

		if (!board_check_size(width, height, error))
			return false;

		const int64_t across =
		    next_size(pattern->cells.width, width, BOARD_MOST_CELLS / height);
		const int64_t down =
		    next_size(pattern->cells.height, height, BOARD_MOST_CELLS / across);

		if (!board_create(&larger, across, down, error))
			return false;
		board_paste(&larger, 0, 0, &pattern->cells, used);
		board_free(&pattern->cells);
		pattern->cells = larger;
	}
	pattern->width = width;
	pattern->height = height;
	return true;
}

bool pattern_make_plane(struct pattern *pattern, struct error *error)
{
	return pattern->plane != NULL ||
	       (pattern->plane = plane_new(pattern->memory, error)) != NULL;
}

struct box pattern_grid(int64_t width, int64_t height)
{
	const int64_t left = -(width / 2);
	const int64_t top = -(height / 2) - pattern_centre_row;

	return (struct box){left, top, left + width, top + height};
}

static bool refuse_outside(struct error *error)
{
	return error_set(error, 0, "live cells lie outside the grid that the rule gives");
}

bool pattern_add(struct pattern *pattern, int64_t x, int64_t y, int64_t count, struct error *error)
{
	y -= pattern_centre_row;
	if (pattern->open)
		return pattern_make_plane(pattern, error) &&
		       plane_add(pattern->plane, x, y, count, error);

	const struct box grid = pattern_grid(pattern->width, pattern->height);

	if (x < grid.left || y < grid.top || x >= grid.right || count > grid.right - x ||
	    y >= grid.bottom)
		return refuse_outside(error);
	board_set_run(&pattern->cells, x - grid.left, y - grid.top, count);
	return true;
}

int pattern_read_state(struct pattern *pattern, int64_t state)
{
	const int64_t boundary_state = 6;

	if (state > (pattern->has_history ? boundary_state : 1))
		return -1;
	if (state == boundary_state)
		pattern->warning = "LifeHistory's boundary cells are taken as empty; in Golly they "
		                   "kill their neighbours";
	return (int)(state % 2);
}

bool pattern_settle(struct pattern *pattern, struct error *error)
{
	const struct box grid = pattern_grid(pattern->width, pattern->height);

	if (!pattern->open && pattern->plane == NULL)
		return true;
	if (!pattern_make_plane(pattern, error) ||
	    (pattern->cells.bits != NULL &&
	     !plane_add_board(pattern->plane, &pattern->cells, pattern->open ? 0 : grid.left,
	                      pattern->open ? -pattern_centre_row : grid.top, error)) ||
	    !plane_settle(pattern->plane, error))
		return false;
	board_free(&pattern->cells);
	if (pattern->open)
		return true;
	if (!box_holds(grid, plane_bounds(pattern->plane)))
		return refuse_outside(error);

	const bool painted = plane_picture(pattern->plane, grid, &pattern->cells, error);

	plane_free(pattern->plane);
	pattern->plane = NULL;
	return painted;
}

/* Where a frame starts: a board is centred with its empty borders, if they fit. */
static int64_t centre(int64_t field, int64_t own_from, int64_t own, int64_t live_from, int64_t live)
{
	return own > 0 && own <= field ? own_from - (field - own) / 2
	                               : live_from - (field - live) / 2;
}

bool pattern_frame(const struct pattern *pattern, int64_t width, int64_t height, struct box *frame,
                   struct error *error)
{
	const struct box own =
	    pattern->open ? pattern_grid(0, 0) : pattern_grid(pattern->width, pattern->height);

	*frame = own;
	if (!pattern->open && width == 0 && height == 0)
		return true;

	const struct box live =
	    pattern->open
	        ? plane_bounds(pattern->plane)
	        : box_moved(board_bounds(&pattern->cells, 0, pattern->height), own.left, own.top);

	if (pattern->open)
		*frame = box_grown(live, pattern_room);
	if ((width != 0 && box_width(live) > width) || (height != 0 && box_height(live) > height))
		return error_set(error, 0,
		                 "the field is too small: the live cells need %" PRId64
		                 " rows and %" PRId64 " columns",
		                 box_height(live), box_width(live));
	if (width != 0) {
		frame->left = centre(width, own.left, box_width(own), live.left, box_width(live));
		frame->right = frame->left + width;
	}
	if (height != 0) {
		frame->top = centre(height, own.top, box_height(own), live.top, box_height(live));
		frame->bottom = frame->top + height;
	}
	return true;
}

bool pattern_place(struct pattern *pattern, struct box frame, struct board *field,
                   struct error *error)
{
	if (pattern->open)
		return plane_picture(pattern->plane, frame, field, error);

	const struct box own = pattern_grid(pattern->width, pattern->height);
	const struct box common = box_intersection(own, frame);

	if (box_equals(own, frame) && pattern->width == pattern->cells.width &&
	    pattern->height == pattern->cells.height) {
		*field = pattern->cells;
		pattern->cells = (struct board){0};
		return true;
	}
	if (!board_create(field, box_width(frame), box_height(frame), error))
		return false;
	board_paste(field, common.left - frame.left, common.top - frame.top, &pattern->cells,
	            box_moved(common, -own.left, -own.top));
	return true;
}
