#include "recent.h"

#include "quad.h"

void recent_add(struct recent *recent, float value)
{
	if (recent->next == 0)
		for (int i = 0; i < RECENT; i++)
			recent->values[i] = value;
	recent->values[recent->next % RECENT] = value;
	recent->next = recent->next % RECENT + 1;

	/* The median is the least value that half of all do not exceed.  Counting needs no branch.
	 */
	quad first = quad_load(recent->values), second = quad_load(recent->values + 4);
	lanes first_rank = {0}, second_rank = {0};
	float median = 3e38f;

#pragma GCC unroll 8
	for (int i = 0; i < RECENT; i++) {
		first_rank -= recent->values[i] <= first;
		second_rank -= recent->values[i] <= second;
	}
	first = quad_choose(first_rank >= RECENT / 2, first, (quad){0} + median);
	second = quad_choose(second_rank >= RECENT / 2, second, (quad){0} + median);
	for (int i = 0; i < 4; i++)
		median = lesser(median, lesser(first[i], second[i]));
	recent->median = median;
}
