/* What one read of a recording gives: some samples, and perhaps a long gap after them. */
#ifndef EKG_READ_BLOCK_H
#define EKG_READ_BLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { block_most_samples = 1024 };

struct block {
	size_t count;
	uint64_t gap;                       /* so many samples are missing after those */
	uint64_t gap_line;                  /* the line that tells of the gap, or 0 */
	double samples[block_most_samples]; /* NaN for one that is missing */
};

/* Whether anything more may be added.  The next two need that. */
static inline bool block_has_room(const struct block *block)
{
	return block->count < block_most_samples && block->gap == 0;
}

static inline void block_add(struct block *block, double sample)
{
	block->samples[block->count++] = sample;
}

/* Adds a whole number of missing samples: as NaN if they fit, and else as the gap. */
void block_skip(struct block *block, double count, uint64_t line);

#endif
