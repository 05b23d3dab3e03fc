/* Reads a recording from bytes in memory as ekg would, and keeps the samples and the messages. */
#ifndef TESTS_EKG_CAPTURE_H
#define TESTS_EKG_CAPTURE_H

#include "ekg/read/facts.h"
#include "ekg/read/request.h"
#include "error/error.h"
#include "text/span.h"

enum { capture_most_samples = 32768 };

struct capture {
	bool read;
	struct error error;
	struct recording recording;
	uint64_t count; /* of all samples, with NaN for gaps; only the first are kept */
	uint64_t reads; /* that it took */
	double samples[capture_most_samples];
	char warnings[2048]; /* each as "LINE: message", on a line of its own */
};

/*
 * Reads the bytes as a file of that name.  The result is valid until the next call.  It aborts if
 * the reader breaks its promises.
 */
const struct capture *capture_read(const char *name, struct span bytes,
                                   struct recording_request request);

/* The same for a WFDB header that a NUL and then its signal file, r.dat, follow. */
const struct capture *capture_wfdb(struct span bytes, struct recording_request request);

#endif
