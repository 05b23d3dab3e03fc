/* Reads one signal from a text, WFDB, EDF or BDF recording, and hands it on as it arrives. */
#ifndef EKG_READ_RECORDING_H
#define EKG_READ_RECORDING_H

#include "error/error.h"

#include <stddef.h>

enum { recording_block_samples = 1024, recording_preview_samples = 40000 };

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

/* Two or more signals that may be the ECG, the likeliest first. */
struct recording_offer {
	size_t count;
	bool favours_first; /* its name or unit speaks for it */
	/* Gives a candidate's first seconds and their rate, and returns the count of samples. */
	size_t (*preview)(const void *context, size_t candidate, double seconds, double *samples,
	                  double *rate_hz);
	const void *context;

	/* The answer, in which the count stands for none. */
	size_t picked;
	size_t rival; /* one that seems as good, but would give another heart rate */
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

/* Whether `test` holds for any of the files that make up the recording. */
bool recording_has_file(const char *path, bool (*test)(const char *argument, const char *file),
                        const char *argument);

#endif
