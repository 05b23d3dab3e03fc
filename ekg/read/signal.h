/* The columns of a table or the signals of a record, as its header and first rows show them. */
#ifndef EKG_READ_SIGNAL_H
#define EKG_READ_SIGNAL_H

#include "ekg/read/label.h"

enum { signal_most_count = 1024 };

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

/* The reader that lists them owns the items. */
struct signals {
	const struct signal *items;
	size_t count;     /* from 1 to the most */
	const char *noun; /* "column" or "signal" */
};

#endif
