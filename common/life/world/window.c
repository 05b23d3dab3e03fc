#include "life/world/window.h"

bool window_is_too_large(struct box window, struct scale scale)
{
	const struct box size = picture_size(window, scale);

	return size.right > PICTURE_MOST_PIXELS / MAX(1, size.bottom);
}

/* A few generations give most of the window, and soon show one that is too large. */
static bool cover_some(struct box *window, struct scale scale, struct world *world, uint64_t steps,
                       struct error *error)
{
	for (uint64_t stride = 1; steps > 0 && !window_is_too_large(*window, scale); stride *= 2) {
		stride = MIN(stride, steps);
		steps -= stride;
		if (!world_advance(world, stride, error))
			return false;
		*window = box_union(*window, world_bounds(world));
	}
	return true;
}

/* Life spreads by at most a cell a step, so it cannot leave the window unseen in so many. */
static uint64_t safe_stride(struct box window, struct box live)
{
	const uint64_t across = MIN((uint64_t)live.left - (uint64_t)window.left,
	                            (uint64_t)window.right - (uint64_t)live.right);
	const uint64_t down = MIN((uint64_t)live.top - (uint64_t)window.top,
	                          (uint64_t)window.bottom - (uint64_t)live.bottom);

	/* The plane is quickest at powers of two. */
	return UINT64_C(1) << (63 - __builtin_clzll(MIN(across, down) + 1));
}

/* A repeat, found by Brent's method, ends it early: an oscillator's film may be endless. */
static bool cover_all(struct box *window, struct scale scale, struct world *world, uint64_t steps,
                      struct error *error)
{
	for (uint64_t round = 0; steps > 0 && !window_is_too_large(*window, scale); round++) {
		const uint64_t stride = MIN(steps, safe_stride(*window, world_bounds(world)));
		int64_t x;
		int64_t y;

		if ((round & (round - 1)) == 0 && !world_mark(world, WORLD_SCRATCH, error))
			return false;
		if (!world_advance(world, stride, error))
			return false;
		steps -= stride;
		*window = box_union(*window, world_bounds(world));
		if (world_matches(world, WORLD_SCRATCH, &x, &y) && x == 0 && y == 0)
			break;
	}
	return true;
}

bool window_cover(struct box *window, struct scale scale, struct world *world, uint64_t steps,
                  struct error *error)
{
	const struct engine_report report = world->report;

	*window = box_union(*window, world_bounds(world));
	if (!world_mark(world, WORLD_START, error) ||
	    !cover_some(window, scale, world, steps, error))
		return false;
	world_rewind(world, WORLD_START);
	if (!cover_all(window, scale, world, steps, error))
		return false;
	world_rewind(world, WORLD_START);
	world->report = report;
	return true;
}
