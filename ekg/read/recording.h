/* Reads one signal from a text, WFDB or EDF recording, and hands it on as it arrives. */
#ifndef EKG_READ_RECORDING_H
#define EKG_READ_RECORDING_H

#include "error/error.h"

#include <stddef.h>

enum { recording_block_samples = 1024 };

/* What the user asked for. */
struct recording_request {
	double rate_hz;     /* overrides the file's own, unless it is 0 */
	const char *column; /* a number from 1, a name, or NULL */
	bool decimal_comma;
};

/* What was found.  The texts hold bytes of the file, so a writer must make them safe. */
struct recording {
	double rate_hz; /* a time column may refine it by the end */
	bool rate_assumed;
	char rate_origin[160]; /* such as "from line 8" */
	char signal[128];      /* which of several was taken, or empty */
	const char *unit;      /* "V", "mV", "µV", or NULL where the file does not say */
};

struct recording_listener {
	/* Called once, before any sample, with a rate that the detector accepts. */
	bool (*begin)(void *context, const struct recording *recording, struct error *error);
	/* At most a block of samples, evenly spaced at that rate.  NaN is a gap. */
	void (*samples)(void *context, const double *samples, size_t count);
	void (*warning)(void *context, const struct error *warning);
	void *context;
};

/* Reads the file, or stdin for "-", to its end.  It may fail after samples were handed on. */
bool recording_read(const char *path, const struct recording_request *request,
                    const struct recording_listener *listener, struct recording *recording,
                    struct error *error);

#endif
