#include "life/world/picture.h"

#include "life/plane/shrink.h"

#include <math.h>

static int64_t scale_side(int64_t from, int64_t to, struct scale scale)
{
	const uint64_t cells = (uint64_t)to - (uint64_t)from;
	const uint64_t shrunk = cells == 0 ? 0 : (cells - 1) / (uint64_t)scale.cells + 1;

	return shrunk > (uint64_t)(INT64_MAX / scale.pixels) ? INT64_MAX
	                                                     : (int64_t)shrunk * scale.pixels;
}

struct box picture_size(struct box window, struct scale scale)
{
	return (struct box){0, 0, scale_side(window.left, window.right, scale),
	                    scale_side(window.top, window.bottom, scale)};
}

struct canvas {
	struct board *picture;
	struct box window;
	struct scale scale;
};

/* Blackens the top row of each live cell's pixels. */
static bool paint(void *context, int64_t x, int64_t y, uint64_t cells)
{
	const struct canvas *const canvas = context;
	const struct scale scale = canvas->scale;
	const int64_t row = (y - canvas->window.top) * scale.pixels / scale.cells;

	x -= canvas->window.left;
	while (cells != 0) {
		const int64_t square = (x + __builtin_clzll(cells)) / scale.cells;

		board_set_run(canvas->picture, square * scale.pixels, row, scale.pixels);
		cells &= ~bits_first(square * scale.cells - x + scale.cells);
	}
	return true;
}

/* A usual picture is always made, so that a small bound on the plane does not forbid its result. */
static bool check_memory(const struct world *world, struct box size, struct error *error)
{
	const double bytes = ceil((double)size.right / 8) * (double)size.bottom;

	if (!board_check_size(size.right, size.bottom, error))
		return false;
	return (double)size.right * (double)size.bottom <= (double)PICTURE_MOST_PIXELS ||
	       bytes <= (double)world->memory.field ||
	       error_set(error, 0, "the picture does not fit in memory: it needs --memory=%.0fK",
	                 ceil(bytes / 1024));
}

bool picture_take(const struct world *world, struct box window, struct scale scale,
                  struct board *picture, struct error *error)
{
	const struct box size = picture_size(window, scale);

	if (!check_memory(world, size, error))
		return false;
	if (world->plane != NULL && !picture_is_scaled(scale))
		return plane_picture(world->plane, window, picture, error);
	if (!board_create(picture, size.right, size.bottom, error))
		return false;
	/* Only a pixel that can hold a leaf saves looking at each cell. */
	if (world->plane != NULL && scale.cells >= plane_leaf_side)
		return shrink_plane(world->plane, window, scale.cells, picture, error);
	world_scan(world, paint, &(struct canvas){picture, window, scale});
	for (int64_t y = 0; y < picture->height; y++)
		if (y % scale.pixels != 0)
			memcpy(board_row(picture, y), board_row(picture, y - 1), picture->stride);
	return true;
}
