/*
 * A slow, thorough search for a pulse in noise, for stretches where the peaks alone show none.
 * It is a matched filter: the noise is whitened, and the result is correlated with a few plain
 * models of a QRS complex.  The matches count by their size, and by how evenly they are spaced.
 */
#ifndef EKG_DETECT_SEARCH_H
#define EKG_DETECT_SEARCH_H

#include "chain.h"

/*
 * Looks between two of the last KEPT_TICKS, for the nth time since the last beat.  The chain gets
 * the peaks of a pulse that steady noise is very unlikely to give, if any.  Returns whether that
 * holds for bursts of noise too.
 */
bool search_pulse(struct chain *chain, struct peaks *peaks, const struct envelope *envelope,
                  int64_t from, int64_t to, int nth);

#endif
