/*
 * The first picture of a heart: at the start, or when the old one no longer fits.  With no past to
 * go by, the beats must vouch for each other, and must not be what a fault of the recorder makes.
 */
#ifndef EKG_DETECT_GUESS_H
#define EKG_DETECT_GUESS_H

#include "chain.h"

/*
 * Replaces the heart if the peaks from index `first` on hold a convincing pulse.  Either way any
 * chain is then out of date.  `resolution` is as in slope.h.
 */
void guess_heart(struct heart *heart, struct peaks *peaks, int first,
                 const struct envelope *envelope, float resolution);

/* Whether what the search found can be beats.  If so it marks them, and teaches an empty heart. */
bool guess_confirm(struct heart *heart, const struct chain *found, struct peaks *peaks,
                   const struct envelope *envelope, float resolution);

#endif
