/*
 * Draws the tug of walking on an electrode.  It has a heart's pace and may have a sharp spike, but
 * one stride is less like the next than one beat is, and no P or T wave keeps step with the spike.
 */
#ifndef EKG_TRAIN_STRIDE_H
#define EKG_TRAIN_STRIDE_H

#include "window.h"

/* Draws in an empty window, at any scale. */
void stride_draw(struct window *window, uint64_t *chance);

#endif
