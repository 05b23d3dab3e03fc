/*
 * The outputs that get a row on stdout for each beat, event or window, as it comes.  Rows are held
 * back while their file is in doubt, so that one that is refused prints no figures.
 */
#ifndef EKG_WRITE_ROWS_H
#define EKG_WRITE_ROWS_H

#include "ekg/analysis.h"

#include <stdio.h>

enum rows_kind { ROWS_BEATS, ROWS_INTERVALS, ROWS_EVENTS, ROWS_WINDOWS, ROWS_JSON_WINDOWS };

/* One serves all files.  Set the first two members, and the rest to zero. */
struct rows {
	enum rows_kind kind;
	bool several; /* there are other files, so a row names its own */

	/* The rest is private. */
	bool headed;
	const struct analysis *analysis;
	FILE *stream; /* stdout, or one that holds the rows back */
};

/* Begins a file, and sets the analysis's listener.  Exits if memory runs out. */
void rows_begin(struct rows *rows, struct analysis *analysis);

/* Ends that file.  What was held back is written if the file is `accepted`, and else dropped. */
void rows_end(struct rows *rows, bool accepted);

#endif
