/* Chooses the ECG among the columns of a table or the signals of a record. */
#ifndef EKG_READ_SIGNAL_H
#define EKG_READ_SIGNAL_H

#include "ekg/read/feed.h"
#include "ekg/read/label.h"

enum signal_kind {
	SIGNAL_NONE, /* text or annotations */
	SIGNAL_TIME, /* a time or a counter */
	SIGNAL_SAMPLES,
};

struct signal {
	struct label label;
	enum signal_kind kind;
	bool still;     /* it is known to start flat, or as a switch between 0 and 1 */
	double rate_hz; /* the file's own, or 0 */
};

/* Gives up to `count` of a signal's first samples, and takes none from the file. */
typedef size_t signal_preview(void *context, size_t index, double *samples, size_t count);

/* A reader sets the members up to `context`, and the rest to zero. */
struct signals {
	const struct signal *items;
	size_t count;
	const char *noun; /* "column" or "signal" */
	signal_preview *preview;
	void *context;

	/* For the feed's `pick`: those that may be the ECG, the likeliest first. */
	size_t candidates[recording_most_signals], candidate_count;
	bool favours_first; /* its name or unit speaks for it */

	/* The one taken, and one that seems as good but beats at another rate.  Or SIZE_MAX. */
	size_t chosen, rival;
};

/*
 * Takes the one that the user asked for.  Failing that, names narrow the choice, and the feed picks
 * among any that remain.  It describes the one in the feed's recording, and begins the feed.
 */
bool signal_choose(struct signals *signals, struct feed *feed);

#endif
