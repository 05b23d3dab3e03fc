#include "magnify.h"

#include <string.h>

void magnify(const struct board *board, struct board *large)
{
	const int64_t factor = large->width / board->width;

	for (int64_t y = 0; y < board->height; y++) {
		memset(board_row(large, y * factor), 0, large->stride);
		for (int64_t x = 0; x < board->width; x++)
			if (board_get(board, x, y))
				board_set_run(large, x * factor, y * factor, factor);
		for (int64_t copy = 1; copy < factor; copy++)
			memcpy(board_row(large, y * factor + copy), board_row(large, y * factor),
			       large->stride);
	}
}

struct lens {
	int64_t factor;
	struct plane *large;
	struct error *error;
	bool failed;
};

static void add_squares(void *context, int64_t x, int64_t y, uint64_t cells)
{
	struct lens *const lens = context;
	const int64_t factor = lens->factor;

	for (; cells != 0; cells <<= 1, x++)
		for (int64_t row = 0; cells >> 63 != 0 && row < factor && !lens->failed; row++)
			lens->failed = !plane_add(lens->large, x * factor, y * factor + row, factor,
			                          lens->error);
}

bool magnify_plane(struct plane *plane, int64_t factor, struct plane *large, struct error *error)
{
	const struct box live = plane_bounds(plane);
	const struct box reach = box_grown((struct box){0}, PLANE_REACH / factor);
	struct lens lens = {factor, large, error, false};

	if (!box_holds(reach, live) ||
	    plane_population(plane) > (uint64_t)(BOARD_MOST_CELLS / (factor * factor)))
		return error_set(
		    error, 0,
		    "the result is over the limit of 2^34 live cells within 2^62 of the origin");
	plane_scan(plane, live, add_squares, &lens);
	return !lens.failed && plane_settle(large, error);
}
