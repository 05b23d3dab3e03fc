/* Cuts a window from a real heart, changed so that one patient stands for many. */
#ifndef EKG_TRAIN_EXCERPT_H
#define EKG_TRAIN_EXCERPT_H

#include "library.h"
#include "window.h"

/* A place in a record.  A mix of two leads is what electrodes at other places would give. */
struct excerpt {
	const struct record *record;
	int lead[2];
	float gain[2];
	int tick;
};

/* Any place in the library, which must have a heart. */
struct excerpt excerpt_choose(const struct library *library, uint64_t *chance);

/* Plays what is around it into an empty window, at the window's speed.  A short record shortens it.
 */
void excerpt_cut(struct window *window, const struct excerpt *excerpt, uint64_t *chance);

#endif
