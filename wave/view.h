/* Frames in a window. */
#ifndef WAVE_VIEW_H
#define WAVE_VIEW_H

#include "term/screen.h"
#include "wave/motion.h"

/* Draws a frame on a blank screen, centred where it fits and panning where it does not. */
void view_draw(struct picture *picture, struct motion motion, uint64_t frame,
               struct term_screen *screen);

#endif
