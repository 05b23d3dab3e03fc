/*
 * The quick way through the commonest rows, which have no quotes, blanks or junk.  It takes only
 * what the source has buffered, and stops at a line that is anything else or is incomplete.
 */
#ifndef EKG_READ_TEXT_PLAIN_H
#define EKG_READ_TEXT_PLAIN_H

#include "ekg/read/text/steps.h"

enum { plain_slot_bits = 14 };

/* The lines that have been seen.  Start with all zero. */
struct plain_memory {
	struct plain_slot {
		uint64_t key;
		double sample;
	} slots[1 << plain_slot_bits];
};

/* Feeds lines of one number. */
void plain_read_lines(struct source *source, const struct layout *layout,
                      struct plain_memory *memory, struct feed *feed);

/* Reads one row, and its stamp if the layout has one.  Returns the next line, or fails with NULL.
 */
const char *plain_read_row(const char *at, const struct layout *layout, double *stamp,
                           double *sample);

#endif
