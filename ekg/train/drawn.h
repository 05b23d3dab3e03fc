/*
 * Draws hearts that the recordings lack: any rate, any block, any size of P and T.  Each wave is a
 * bell curve, an idea of McSharry, Clifford, Tarassenko and Smith (2003).
 */
#ifndef EKG_TRAIN_DRAWN_H
#define EKG_TRAIN_DRAWN_H

#include "window.h"

/* Draws a heart of about that rate in an empty window.  The usual beat is about 1 high. */
void drawn_heart(struct window *window, float bpm, uint64_t *chance);

#endif
