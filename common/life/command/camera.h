/* Takes pictures that hold every live cell, and refuses those that are too large.  Failures exit.
 */
#ifndef COMMAND_CAMERA_H
#define COMMAND_CAMERA_H

#include "life/world/picture.h"

/* Set the first two.  Release with camera_free. */
struct camera {
	struct box window; /* grows as it must */
	struct scale scale;
	struct board picture;
};

void camera_free(struct camera *camera);

/* Gives the pictures of this and the next `steps` generations one window. */
void camera_aim(struct camera *camera, struct world *world, uint64_t steps);

/* The board is the camera's or the world's, and is good until either is next used. */
const struct board *camera_shoot(struct camera *camera, const struct world *world);

#endif
