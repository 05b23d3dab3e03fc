/*
 * Remembers the real places at which the network has lately erred, to show them again.  Runs of
 * wide beats and tiny beats are too rare for it to learn them at their natural share.
 */
#ifndef EKG_TRAIN_REVISION_H
#define EKG_TRAIN_REVISION_H

#include "lesson.h"
#include "matrix.h"

enum { REVISION_PLACES = 1024 };

/* Starts as zeros. */
struct revision {
	struct excerpt place[REVISION_PLACES];
	int count, next;
};

/* Notes the scene's origin, if it has one and the network's output for its lesson has a wrong beat.
 */
void revision_note(struct revision *revision, const struct scene *scene,
                   const struct lesson *lesson, const struct row *output);

/* Now and then one of the places, until the next note; else NULL. */
const struct excerpt *revision_choose(const struct revision *revision, uint64_t *chance);

#endif
