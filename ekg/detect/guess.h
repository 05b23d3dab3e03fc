/*
 * The first picture of a heart: at the start, or when the old one no longer fits.  With no past to
 * go by, the beats must vouch for each other, and must not be what a fault of the recorder makes.
 */
#ifndef EKG_DETECT_GUESS_H
#define EKG_DETECT_GUESS_H

#include "chain.h"

/* Replaces the heart if the peaks from `first` on hold a sure pulse.  Outdates any chain. */
void guess_heart(struct heart *heart, struct peaks *peaks, int first, int searches,
                 const struct envelope *envelope);

/* Whether search_pulse finds what can be beats.  If so it marks them, and teaches an empty heart.
 */
bool guess_by_search(struct heart *heart, struct peaks *peaks, const struct envelope *envelope,
                     int64_t from, int64_t to, int nth);

#endif
