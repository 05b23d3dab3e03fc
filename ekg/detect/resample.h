/* Turns samples at any rate into blocks of ticks.  It bridges short gaps, and marks long ones. */
#ifndef EKG_DETECT_RESAMPLE_H
#define EKG_DETECT_RESAMPLE_H

#include "ticks.h"

#include <stddef.h>

typedef void block_receiver(void *context, const struct block *block);

struct resampler;

/* Returns NULL when memory runs out.  The caller frees the result with free. */
struct resampler *resample_new(double rate_hz, block_receiver *receive, void *context);

/* Calls the receiver for each block that these samples complete.  One that is not finite is a gap.
 */
void resample_feed(struct resampler *resampler, const double *samples, size_t count);

#endif
