#include "life/format/pattern.h"

#include "life/format/syntax.h"
#include "life/plane/tree.h"

/* Doubling keeps the copying linear. */
static int64_t next_size(int64_t present, int64_t needed, int64_t most)
{
	return MIN(needed <= present ? present : MAX(needed, 2 * present), most);
}

bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error)
{
	struct board *const board = &pattern->world.board;

	pattern->width = width = MAX(width, pattern->width);
	pattern->height = height = MAX(height, pattern->height);
	if (!world_check_board(&pattern->world, width, height, true, error))
		return false;

	const int64_t across = next_size(board->width, width, BOARD_MOST_CELLS / height);
	const int64_t down = next_size(board->height, height, BOARD_MOST_CELLS / across);

	return (width <= board->width && height <= board->height) ||
	       board_reframe(board, (struct box){0, 0, across, down}, error);
}

bool pattern_open(struct pattern *pattern, struct error *error)
{
	pattern->open = true;
	return world_open(&pattern->world, 0, -world_centre_row, error);
}

static bool refuse_outside(struct error *error)
{
	return error_set(error, 0, "live cells lie outside the grid that the rule gives");
}

bool pattern_add(struct pattern *pattern, int64_t x, int64_t y, int64_t count, struct error *error)
{
	y -= world_centre_row;
	if (pattern->world.plane != NULL)
		return plane_add(pattern->world.plane, x, y, count, error);

	const struct box grid = world_grid(pattern->width, pattern->height);

	if (x < grid.left || y < grid.top || x >= grid.right || count > grid.right - x ||
	    y >= grid.bottom)
		return refuse_outside(error);
	board_set_run(&pattern->world.board, x - grid.left, y - grid.top, count);
	return true;
}

bool pattern_settle(struct pattern *pattern, struct error *error)
{
	struct world *const world = &pattern->world;
	const struct box used = {0, 0, pattern->width, pattern->height};
	const struct box grid = world_grid(pattern->width, pattern->height);

	if (world->plane == NULL)
		return pattern->open ? pattern_open(pattern, error)
		                     : world_close(world, used, error);
	if (!plane_settle(world->plane, error))
		return false;
	if (pattern->open)
		return true;
	return box_holds(grid, world_bounds(world)) ? world_close(world, grid, error)
	                                            : refuse_outside(error);
}

/* Golly's bounded grids: one number stands for a square, and 0 for no end. */
static bool parse_grid(struct span text, bool *torus, int64_t *width, int64_t *height)
{
	*torus = syntax_take(&text, "T");
	if (!(*torus || syntax_take(&text, "P")) || !syntax_take_number(&text, width))
		return false;
	*height = *width;
	if (syntax_take(&text, ",") && !syntax_take_number(&text, height))
		return false;
	return text.length == 0 && ((*width > 0 && *height > 0) || (*width == 0 && *height == 0));
}

bool pattern_read_rule(struct pattern *pattern, struct span text, struct error *error)
{
	struct engine_settings *const settings = &pattern->world.settings;
	char name[200] = "";
	int64_t width;
	int64_t height;

	text = span_trim(text);
	text.length -= text.length > 0 && text.text[text.length - 1] == ',';
	if (text.length == 0)
		return true;
	memcpy(name, text.text, MIN(text.length, sizeof name - 1));

	char *const grid = strchr(name, ':');

	if (grid != NULL)
		*grid = '\0';
	pattern->has_rule = rule_parse(name, &settings->rule, &pattern->states, error);
	if (!pattern->has_rule && !pattern->rule_is_given)
		return false;
	pattern->states = pattern->has_rule ? pattern->states : 0;
	if (grid == NULL)
		return true;
	*grid = ':';
	if (!parse_grid(span_of(grid + 1), &settings->torus, &width, &height))
		return error_set(error, 0,
		                 "the grid of %s is not supported: only a finite plane (:P) "
		                 "or a finite torus (:T) with no shift",
		                 name);
	settings->torus &= width > 0;
	pattern->open &= width == 0;
	return width == 0 || pattern_grow(pattern, width, height, error);
}

void pattern_read_generation(struct pattern *pattern, struct span text)
{
	text = span_trim(text);
	if (syntax_take_digits(&text, &pattern->world.generation) &&
	    (text.length == 0 || span_is_blank(text.text[0])))
		return;
	pattern->world.generation = 0;
	pattern->warning = "the generation is not a whole number from 0 up, so 0 is taken";
}

int pattern_read_state(struct pattern *pattern, int64_t state)
{
	const int64_t boundary_state = 6;

	if (state >= MAX(pattern->states, 2))
		return -1;
	if (state == boundary_state)
		pattern->warning =
		    "boundary cells (state 6) are taken as empty; in Golly they kill "
		    "their neighbours";
	return (int)(state % 2);
}
