#include "life/world/world.h"

#include "life/field/engine.h"
#include "life/plane/step.h"
#include "life/plane/tree.h"

#include <math.h>

/* A field has its board, a spare one to step into, and a copy while it looks for a cycle. */
static const double boards_in_field = 3;

void world_free(struct world *world)
{
	engine_free(world->engine);
	plane_free(world->plane);
	board_free(&world->board);
	for (int i = 0; i < plane_marks; i++)
		board_free(&world->marks[i].board);
	*world = (struct world){0};
}

bool world_check_board(const struct world *world, int64_t width, int64_t height, bool may_open,
                       struct error *error)
{
	const double bytes = ceil((double)width / 8) * (double)height;

	if (!board_check_size(width, height, error))
		return false;
	return (may_open ? 1 : boards_in_field) * bytes <= (double)world->memory.field ||
	       error_set(error, 0,
	                 "the field does not fit in %.0f KiB of memory: it needs --memory=%.0fK",
	                 ceil((double)world->memory.field / 1024),
	                 ceil(boards_in_field * bytes / 1024));
}

bool world_open(struct world *world, int64_t x, int64_t y, struct error *error)
{
	if (world->plane != NULL)
		plane_clear(world->plane);
	else if ((world->plane = plane_new(world->memory.plane, error)) == NULL)
		return false;

	const bool added =
	    world->board.bits == NULL || plane_add_board(world->plane, &world->board, x, y, error);

	board_free(&world->board);
	return added;
}

bool world_close(struct world *world, struct box box, struct error *error)
{
	if (world->plane == NULL)
		return board_reframe(&world->board, box, error);
	board_free(&world->board);
	if (!plane_picture(world->plane, box, &world->board, error))
		return false;
	plane_free(world->plane);
	world->plane = NULL;
	return true;
}

/* During a step, the world's generation is already that of its end. */
static bool note_progress(void *context, uint64_t remaining)
{
	struct world *const world = context;

	if (world->attend != NULL && !world->attend(world->context, world->generation - remaining))
		world->was_stopped = true;
	return !world->was_stopped;
}

static bool advance_field(struct world *world, uint64_t *steps, struct error *error)
{
	if (world->engine == NULL &&
	    (world->engine = engine_new(&world->board, &world->settings, error)) == NULL)
		return false;
	*steps = engine_advance(world->engine, *steps);
	world->report = engine_report(world->engine);
	return true;
}

bool world_advance(struct world *world, uint64_t steps, struct error *error)
{
	world->settings.progress = note_progress;
	world->settings.context = world;
	world->was_stopped = false;
	world->generation += steps;
	if (world->plane != NULL
	        ? !plane_advance(world->plane, &world->settings, &steps, &world->report, error)
	        : !advance_field(world, &steps, error))
		return false;
	world->generation -= steps;
	/* The engine is silent about steps that it jumps over. */
	note_progress(world, 0);
	return true;
}

bool world_mark(struct world *world, enum world_mark which, struct error *error)
{
	struct marked *const mark = &world->marks[which];

	mark->bounds = world_bounds(world);
	mark->generation = world->generation;
	if (world->plane == NULL)
		return board_copy(&mark->board, &world->board, error);
	plane_mark(world->plane, (int)which);
	return true;
}

void world_rewind(struct world *world, enum world_mark which)
{
	struct error cannot_happen;

	world->generation = world->marks[which].generation;
	if (world->plane != NULL) {
		plane_swap(world->plane, (int)which);
		plane_mark(world->plane, (int)which);
	} else {
		/* The engine's knowledge is of other cells, so the next step starts a new one. */
		engine_free(world->engine);
		world->engine = NULL;
		board_copy(&world->board, &world->marks[which].board, &cannot_happen);
	}
}

struct comparison {
	struct plane *plane;
	int which;
	int64_t x; /* of the move */
	int64_t y;
	bool holds;
};

/* Looks for each of the present cells in the mark, where it would have come from. */
static bool compare_cells(void *context, int64_t x, int64_t y, uint64_t cells)
{
	struct comparison *const comparison = context;

	x -= comparison->x;
	y -= comparison->y;
	plane_swap(comparison->plane, comparison->which);
	for (; cells != 0 && comparison->holds; cells <<= 1, x++)
		comparison->holds = cells >> 63 == 0 || plane_has_life(comparison->plane, x, y, 1);
	plane_swap(comparison->plane, comparison->which);
	return comparison->holds;
}

static bool plane_matches(struct comparison comparison)
{
	struct plane *const plane = comparison.plane;

	plane_swap(plane, comparison.which);

	const plane_node root = plane_tree(plane).root;
	const uint64_t population = plane_population(plane);

	plane_swap(plane, comparison.which);
	/* Cells that have not moved make the very same tree, however many they are. */
	if (comparison.x == 0 && comparison.y == 0)
		return plane_tree(plane).root == root;
	if (plane_population(plane) != population)
		return false;
	plane_scan(plane, plane_bounds(plane), compare_cells, &comparison);
	return comparison.holds;
}

bool world_matches(const struct world *world, enum world_mark which, int64_t *x, int64_t *y)
{
	const struct marked *const mark = &world->marks[which];
	const struct box then = mark->bounds;
	const struct box now = world_bounds(world);

	if (box_width(now) != box_width(then) || box_height(now) != box_height(then))
		return false;
	*x = now.left - then.left;
	*y = now.top - then.top;
	if (world->plane != NULL)
		return plane_matches((struct comparison){world->plane, (int)which, *x, *y, true});
	for (int64_t row = then.top; row < then.bottom; row++)
		for (int64_t at = then.left; at < then.right; at += 64)
			if (board_word(&mark->board, at, row, then.right) !=
			    board_word(&world->board, at + *x, row + *y, now.right))
				return false;
	return true;
}

uint64_t world_population(const struct world *world)
{
	return world->plane != NULL ? plane_population(world->plane)
	                            : board_population(&world->board);
}

struct box world_bounds(const struct world *world)
{
	return world->plane != NULL ? plane_bounds(world->plane)
	                            : board_bounds(&world->board, board_box(&world->board));
}

struct box world_extent(const struct world *world)
{
	return world->plane != NULL ? box_grown((struct box){0}, PLANE_REACH)
	                            : board_box(&world->board);
}

bool world_has_life(const struct world *world, struct box box)
{
	if (world->plane != NULL)
		return plane_has_life(world->plane, box.left, box.top, box_width(box));
	box = box_intersection(box, board_box(&world->board));
	for (int64_t y = box.top; y < box.bottom; y++)
		for (int64_t x = box.left; x < box.right; x += 64)
			if (board_word(&world->board, x, y, box.right) != 0)
				return true;
	return false;
}

void world_scan(const struct world *world, plane_taker *take, void *context)
{
	const struct board *const board = &world->board;

	if (world->plane != NULL) {
		plane_scan(world->plane, plane_bounds(world->plane), take, context);
		return;
	}
	for (int64_t y = 0; y < board->height; y++) {
		for (int64_t x = 0; x < board->width; x += 64) {
			const uint64_t cells = board_word(board, x, y, board->width);

			if (cells != 0 && !take(context, x, y, cells))
				return;
		}
	}
}
