/* Cuts a text into lines.  Where one line holds all samples, each of its cells counts as a line. */
#ifndef EKG_READ_TEXT_LINES_H
#define EKG_READ_TEXT_LINES_H

#include "ekg/read/feed.h"
#include "text/source.h"

enum { lines_most_bytes = 1 << 20 };

/* Start with the first two members, and the rest zero. */
struct lines {
	struct source *source; /* its `line` is the number of the last one given */
	struct feed *feed;     /* is flushed before any wait for input, and takes any error */
	char separator;        /* of the one line of all samples, once that has come */
	bool ended;            /* that line has */
};

/*
 * Sees whether the next line holds all samples: it has more numbers than a table may have columns,
 * or it is the last, and no sample came before it.  It takes no line.
 */
void lines_check_next(struct lines *lines, bool after_samples);

/* The line is valid until the next call. */
enum source_status lines_next(struct lines *lines, struct span *line);

#endif
