/* The quick way through the commonest text: one plain decimal number on each line. */
#ifndef EKG_READ_PLAIN_H
#define EKG_READ_PLAIN_H

#include "ekg/read/feed.h"
#include "text/source.h"

/*
 * Feeds lines such as -12 or 0.125 from what the source has buffered, up to the first that is
 * anything else or is incomplete.  The values are those that number_parse gives.
 */
void plain_read_lines(struct source *source, char mark, struct feed *feed);

#endif
