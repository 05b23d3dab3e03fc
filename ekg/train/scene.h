/* Makes up a recording: a heart or none, with its noise and its mishaps.  Each is new. */
#ifndef EKG_TRAIN_SCENE_H
#define EKG_TRAIN_SCENE_H

#include "excerpt.h"

/* Played slower than the first a heart is impossibly slow, and faster than the second it is not. */
#define SCENE_SLOW_SPEED 0.45f
#define SCENE_USUAL_SPEED 0.75f

struct scene {
	struct window recorded;
	/* A heart that was followed before this: the same one without the trouble, or else another.
	 */
	struct window earlier;
	bool has_heart;
	bool has_motion; /* the noise has a pace, and maybe spikes that look like beats */
	/* Where a real heart with no loud noise added was cut from, if by chance; else no record.
	 */
	struct excerpt origin;
};

/* The heart is cut from `revisited`, unless that is NULL. */
void scene_make(struct scene *scene, const struct library *library, const struct excerpt *revisited,
                uint64_t *chance);

#endif
