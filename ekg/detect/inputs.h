/* What the network is shown: eight views of each tick, none of which has a unit. */
#ifndef EKG_DETECT_INPUTS_H
#define EKG_DETECT_INPUTS_H

#include "kernel.h"
#include "template.h"

/*
 * Fills the frames of a block.  The trace must hold the next block, and the 14 before it for the
 * full view.  The four views that need a template are zero while it is NULL or has too few beats.
 */
void inputs_make(struct frame frames[BLOCK_FRAMES], const struct trace *trace,
                 const struct beat_template *template, int64_t block,
                 const struct network_kernel *kernel);

#endif
