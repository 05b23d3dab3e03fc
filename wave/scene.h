/* Frames in a window. */
#ifndef WAVE_SCENE_H
#define WAVE_SCENE_H

#include "term/screen.h"
#include "wave/motion.h"

/* Draws a frame on a blank screen, centred where it fits and panning where it does not. */
void scene_draw(struct picture *picture, struct motion motion, uint64_t frame,
                struct term_screen *screen);

#endif
