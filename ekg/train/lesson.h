/* A scene as the network gets it in the detector, with the answers that it should give. */
#ifndef EKG_TRAIN_LESSON_H
#define EKG_TRAIN_LESSON_H

#include "ekg/detect/layers.h"
#include "matrix.h"
#include "scene.h"

struct answer {
	bool truth;
	float weight; /* in the loss; 0 where either answer will do */
};

struct lesson {
	int frames; /* whole blocks */
	bool has_template;
	struct frame input[WINDOW_FRAMES];
	bool present[WINDOW_FRAMES];
	struct answer answer[WINDOW_FRAMES][OUTPUTS];
};

void lesson_make(struct lesson *lesson, const struct scene *scene, uint64_t *chance);

/*
 * After a lesson with no template, makes it again with one from the beats in the network's output,
 * as the detector does, and so with the network's own mistakes.  Returns whether it did.
 */
bool lesson_repeat(struct lesson *lesson, const struct scene *scene, const struct row *output);

/* Gives more weight to the answers that the detector would use, given that output. */
void lesson_focus(struct lesson *lesson, const struct row *output);

#endif
