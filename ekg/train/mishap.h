/* What happens to real hearts and real recordings, done to a window on purpose. */
#ifndef EKG_TRAIN_MISHAP_H
#define EKG_TRAIN_MISHAP_H

#include "window.h"

/* Perhaps gives the heart tall T waves, pacing spikes, or beats of uneven size. */
void mishap_change_beats(struct window *window, uint64_t *chance);

/*
 * In that share of windows, wipes beats out and leaves their P waves.  Perhaps takes the whole
 * heart away for a while, and returns whether it did.
 */
bool mishap_lose_beats(struct window *window, float standstill_share, uint64_t *chance);

/* Perhaps another filter, a change of gain, clipping, coarse steps, a flat line, gaps or a glitch.
 */
void mishap_record(struct window *window, uint64_t *chance);

#endif
