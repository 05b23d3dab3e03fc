/* Runs one of ekg's readers on bytes in memory, and keeps what it delivers. */
#ifndef TESTS_EKG_CAPTURE_H
#define TESTS_EKG_CAPTURE_H

#include "ekg/read/feed.h"
#include "text/source.h"

enum { capture_most_samples = 16384 };

struct capture {
	bool read;
	struct error error;
	struct recording recording;
	double first_rate_hz; /* at which the samples are spaced */
	uint64_t count;       /* of all samples; only the first are kept */
	double samples[capture_most_samples];
	char warnings[2048]; /* each as "LINE: message", on a line of its own */
};

typedef bool capture_reader(struct source *source, struct feed *feed);

/* The result is valid until the next call.  It aborts if the reader breaks the feed's terms. */
const struct capture *capture_read(capture_reader *reader, struct span bytes,
                                   struct recording_request request);

/* Reads a WFDB header that a NUL and then its signal file, r.dat, follow. */
bool capture_wfdb(struct source *source, struct feed *feed);

#endif
