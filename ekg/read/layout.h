/* Looks at the start of a text, and decides how to read all of it. */
#ifndef EKG_READ_LAYOUT_H
#define EKG_READ_LAYOUT_H

#include "ekg/read/feed.h"
#include "ekg/read/timing.h"
#include "text/source.h"

/* No line of a table may be longer, and the samples must begin within so many bytes. */
enum { layout_most_bytes = 1 << 20 };

struct layout {
	char separator;
	bool one_line;
	size_t least_cells; /* a row with fewer is junk */
	size_t most_cells;  /* and so is one with a number after these */
	struct label
	    tag; /* and, if this has a name such as "ECG:", one with another before its sample */
	struct column_reader signal;
	struct timing timing;
};

/*
 * Reads ahead by about three seconds of signal, or further while that leaves a doubt.  What it
 * decides depends on the bytes alone, not on how they arrive.  It describes the signal in the
 * feed's recording, and leaves the source at the first line of samples.
 */
bool layout_find(struct source *source, struct feed *feed, struct layout *layout);

#endif
