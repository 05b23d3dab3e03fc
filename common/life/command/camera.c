#include "life/command/camera.h"

#include "cli/cli.h"
#include "life/world/window.h"

#include <inttypes.h>

/* A message suggests the scale at which a picture is no wider or higher than a large screen. */
static const int64_t handy_side = 4096;

void camera_free(struct camera *camera)
{
	board_free(&camera->picture);
}

static void check_size(const struct camera *camera, const struct world *world)
{
	const struct box size = picture_size(camera->window, camera->scale);
	const int64_t side = MAX(box_width(camera->window), box_height(camera->window));
	int64_t cells = 1;
	struct error error;

	if (world->plane == NULL && !board_check_size(size.right, size.bottom, &error))
		cli_abort("-z", &error);
	if (world->plane == NULL || !window_is_too_large(camera->window, camera->scale))
		return;
	while (side / cells > handy_side)
		cells *= 2;
	cli_fail("a picture of the plane would need at least %" PRId64 " by %" PRId64
	         " pixels, over the limit of 2^28; shrink it with -z 1/N, such as -z 1/%" PRId64
	         ", or save it as RLE or macrocell",
	         size.right, size.bottom, cells);
}

void camera_aim(struct camera *camera, struct world *world, uint64_t steps)
{
	struct error error;

	if (world->plane != NULL &&
	    !window_cover(&camera->window, camera->scale, world, steps, &error))
		cli_abort(NULL, &error);
	check_size(camera, world);
}

const struct board *camera_shoot(struct camera *camera, const struct world *world)
{
	struct error error;

	if (world->plane == NULL && !picture_is_scaled(camera->scale))
		return &world->board;
	if (world->plane != NULL)
		camera->window = box_union(camera->window, world_bounds(world));
	check_size(camera, world);
	board_free(&camera->picture);
	if (!picture_take(world, camera->window, camera->scale, &camera->picture, &error))
		cli_abort(NULL, &error);
	return &camera->picture;
}
