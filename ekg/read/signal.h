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

struct signals {
	const struct signal *items;
	size_t count;
	const char *noun; /* "column" or "signal" */
	recording_preview *preview;
	void *context;
};

/*
 * Takes the one that the user asked for.  Failing that, names narrow the choice, and the feed's
 * listener picks among any that remain.  It describes the one in the feed's recording.
 */
bool signal_choose(const struct signals *signals, struct feed *feed, size_t *chosen);

#endif
