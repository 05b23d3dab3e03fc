/* Finding a pulse with no knowledge of the heart: at the start, or when the old no longer fits. */
#ifndef EKG_DETECT_SEED_H
#define EKG_DETECT_SEED_H

#include "chain.h"

struct seed {
	struct heart heart;
	struct peaks peaks;
	struct chain chain; /* into those peaks; empty when nothing looks like a pulse */
};

/*
 * Guesses a heart from the peaks alone.  The evidence of each beat rests only on the other beats,
 * and is below zero for what a fault of the recorder could make.  `quantum` is as in slope.h.
 */
void seed_guess(struct seed *seed, const struct peaks *peaks, const struct envelope *envelope,
                float quantum);

#endif
