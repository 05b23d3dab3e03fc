#include "ekg/read/block.h"

#include <math.h>

/* Far past any limit on gaps, and still exact in a double. */
static const double longest_gap = 1e15;

void block_skip(struct block *block, double count, uint64_t line)
{
	if (count <= (double)(block_most_samples - block->count)) {
		for (size_t left = (size_t)count; left > 0; left--)
			block_add(block, NAN);
	} else {
		block->gap = (uint64_t)fmin(count, longest_gap);
		block->gap_line = line;
	}
}
