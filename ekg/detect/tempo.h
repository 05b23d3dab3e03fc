/* Weighs what the network says of the heart's speed: impossibly slow, or too fast to follow. */
#ifndef EKG_DETECT_TEMPO_H
#define EKG_DETECT_TEMPO_H

#include "network.h"

#include <stdbool.h>

/* Starts as zeros. */
struct tempo {
	int64_t frames, slow_frames,
	    heart_frames; /* present; of a slow heart; of one that is not */
	int fast_lead;    /* of fast frames over others, lately */
	bool too_fast;    /* for some seconds, at any time so far */
};

/* Takes a block's scores, and a bit for each of its frames that is present. */
void tempo_take(struct tempo *tempo, const struct scores *scores, unsigned present);

/* Whether the signal so far is a heart that was sampled faster than it is played. */
bool tempo_is_slow(const struct tempo *tempo);

#endif
