/* The window on the plane that the frames of a film share. */
#ifndef WORLD_WINDOW_H
#define WORLD_WINDOW_H

#include "life/world/picture.h"

/* Whether its picture has over PICTURE_MOST_PIXELS. */
bool window_is_too_large(struct box window, struct scale scale);

/*
 * Grows the window until it holds every cell that lives now or in the next `steps` generations, or
 * until it is too large.  The world stays as it is, and becomes the start mark.
 */
bool window_cover(struct box *window, struct scale scale, struct world *world, uint64_t steps,
                  struct error *error);

#endif
