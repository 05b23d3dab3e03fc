/* What happens to real hearts and real recordings, done to a window on purpose. */
#ifndef EKG_TRAIN_MISHAP_H
#define EKG_TRAIN_MISHAP_H

#include "window.h"

/* Perhaps gives the heart tall T waves, pacing spikes, or beats of uneven size. */
void mishap_change_beats(struct window *window, uint64_t *chance);

/*
 * Perhaps wipes beats out and leaves their P waves, or takes the whole heart away for a while.
 * Returns whether it did the second.
 */
bool mishap_lose_beats(struct window *window, uint64_t *chance);

/* Perhaps another filter, a change of gain, clipping, coarse steps, a flat line, gaps or a glitch.
 */
void mishap_record(struct window *window, uint64_t *chance);

#endif
