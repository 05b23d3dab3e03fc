/* The quick ways through the commonest rows, which have no quotes, blanks or junk. */
#ifndef EKG_READ_TEXT_PLAIN_H
#define EKG_READ_TEXT_PLAIN_H

#include "ekg/read/text/layout.h"
#include "ekg/read/text/timing.h"

enum { plain_memory_bits = 14 };

/* Lines are found 64 bytes at a time, so a block needs room for more than so many. */
enum { plain_least_room = 32 };

/* The lines of one number that have been seen.  Start with all zero. */
struct plain_memory {
	struct plain_slot {
		uint64_t key;
		double sample;
	} slots[1 << plain_memory_bits];
};

/*
 * Takes the next line if it is a plain row and has wholly arrived, and returns whether it did.  The
 * stamp is set only if a column keeps the time, and that must be no clock.
 */
bool plain_take_row(struct source *source, const struct layout *layout, const struct timing *timing,
                    double *stamp, double *sample);

/* For a layout of one cell: takes such lines into the block, until it is nearly full. */
void plain_take_numbers(struct source *source, const struct layout *layout,
                        struct plain_memory *memory, struct block *block);

#endif
