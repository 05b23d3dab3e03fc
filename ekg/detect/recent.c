#include "quad.h"

#include <math.h>

void recent_add(struct recent *recent, float value)
{
	quad fresh = quad_of(value), none = quad_of(INFINITY);
	quad newer = recent->median == 0 ? fresh : quad_load(recent->values);
	quad older = recent->median == 0 ? fresh : quad_load(recent->values + 4);
	lanes newer_rank = {0}, older_rank = {0};

	older = (quad){newer[3], older[0], older[1], older[2]};
	newer = (quad){value, newer[0], newer[1], newer[2]};
	quad_store(recent->values, newer);
	quad_store(recent->values + 4, older);

	/* The median is the least value that most do not exceed.  Counting needs no branch. */
#pragma GCC unroll 4
	for (int i = 0; i < 4; i++) {
		newer_rank -= (newer[i] <= newer) + (older[i] <= newer);
		older_rank -= (newer[i] <= older) + (older[i] <= older);
	}
	newer = quad_choose(newer_rank > RECENT / 2, newer, none);
	older = quad_choose(older_rank > RECENT / 2, older, none);
	recent->median = quad_least(quad_choose(newer < older, newer, older));
}
