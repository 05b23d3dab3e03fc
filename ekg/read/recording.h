/* Reads one signal from a text, WFDB, EDF or BDF recording, and hands it on as it arrives. */
#ifndef EKG_READ_RECORDING_H
#define EKG_READ_RECORDING_H

#include "error/error.h"

#include <stddef.h>

enum { recording_block_samples = 1024, recording_most_signals = 1024 };

/* What the user asked for. */
struct recording_request {
	double rate_hz;     /* overrides the file's own, unless it is 0 */
	const char *column; /* a number from 1, a name, or NULL */
	bool decimal_comma;
};

enum recording_rate_source { RATE_ASSUMED, RATE_HEADER, RATE_TIMES, RATE_OPTION };

/* What was found.  The texts hold bytes of the file, so a writer must make them safe. */
struct recording {
	double rate_hz; /* a time column may refine it by the end */
	enum recording_rate_source rate_source;
	char rate_origin[160]; /* the same for people, such as "from line 8" */
	char name[80];         /* of the signal, or empty */
	char signal[128];      /* which of several was taken, or empty */
	bool has_others;       /* -c could choose another signal */
	const char *unit;      /* "V", "mV", "µV", or NULL where the file does not say */
};

/* Gives up to `count` of a signal's first samples, and takes none from the file. */
typedef size_t recording_preview(void *context, size_t index, double *samples, size_t count);

/* Two or more signals that may be the ECG, the likeliest first. */
struct recording_offer {
	recording_preview *preview;
	void *context;
	bool favours_first; /* its name or unit speaks for it */
	size_t count;
	struct recording_candidate {
		size_t index;
		double rate_hz;
	} candidates[recording_most_signals];

	/* The answer: a candidate, and one that seems as good but beats at another rate.  Or NULL.
	 */
	const struct recording_candidate *picked, *rival;
};

struct recording_listener {
	/* Told the file's descriptor once it is open, and -1 before it is closed. */
	void (*input)(int descriptor);
	/* Called if names do not settle which signal to take. */
	bool (*pick)(struct recording_offer *offer, struct error *error);
	/* Called once, before any sample, with a rate that the detector accepts. */
	bool (*begin)(void *context, const struct recording *recording, struct error *error);
	/* Takes up to a block at that rate, with NaN for a gap.  Returns whether it wants more. */
	bool (*samples)(void *context, const double *samples, size_t count);
	void (*warning)(void *context, const struct error *warning);
	void *context;
};

/* Reads the file, or stdin for "-", to its end.  It may fail after samples were handed on. */
bool recording_read(const char *path, const struct recording_request *request,
                    const struct recording_listener *listener, struct recording *recording,
                    struct error *error);

typedef bool recording_file_test(const char *argument, const char *file);

/* Whether `test` holds for any of the files that make up the recording. */
bool recording_has_file(const char *path, recording_file_test *test, const char *argument);

#endif
