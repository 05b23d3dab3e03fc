#include "run/world.h"

#include "board/bits.h"

static bool start_plane(struct world *world, struct pattern *pattern, struct error *error)
{
	const struct box grid = pattern_grid(pattern->width, pattern->height);

	if (!pattern->open &&
	    (!pattern_make_plane(pattern, error) ||
	     !plane_add_board(pattern->plane, &pattern->cells, grid.left, grid.top, error)))
		return false;
	world->plane = pattern->plane;
	pattern->plane = NULL;
	return true;
}

bool world_start(struct world *world, struct pattern *pattern, struct box frame, bool unbounded,
                 struct error *error)
{
	world->window = frame;
	if (unbounded)
		return start_plane(world, pattern, error) && world_advance(world, 0, error);
	if (!pattern_place(pattern, frame, &world->board, error))
		return false;
	world->window = (struct box){0, 0, world->board.width, world->board.height};
	world->engine = engine_new(&world->board, &world->settings, error);
	return world->engine != NULL && world_advance(world, 0, error);
}

void world_free(struct world *world)
{
	if (world->engine != NULL)
		engine_free(world->engine);
	plane_free(world->plane);
	board_free(&world->board);
}

bool world_advance(struct world *world, uint64_t steps, struct error *error)
{
	if (world->plane != NULL)
		return plane_advance(world->plane, &world->settings, steps, &world->report, error);
	engine_advance(world->engine, steps);
	world->report = engine_report(world->engine);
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
	                            : board_bounds(&world->board, 0, world->board.height);
}

bool world_has_life(const struct world *world, struct box box)
{
	if (world->plane != NULL)
		return plane_has_life(world->plane, box);
	box = box_intersection(box, world->window);
	for (int64_t y = box.top; y < box.bottom; y++)
		for (int64_t x = box.left; x < box.right; x += 64)
			if ((bits_at(board_row(&world->board, y), x) & bits_first(box.right - x)) !=
			    0)
				return true;
	return false;
}

bool world_picture(struct world *world, struct error *error)
{
	if (world->plane == NULL)
		return true;
	board_free(&world->board);
	return plane_picture(world->plane, world->window, &world->board, error);
}
