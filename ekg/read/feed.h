/* What every reader writes to: it gathers samples into blocks, and rations warnings. */
#ifndef EKG_READ_FEED_H
#define EKG_READ_FEED_H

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
	bool may_be_list;      /* of RR intervals, by its first lines */
	const char *unit;      /* "V", "mV", "µV", or NULL where the file does not say */
};

struct signals;

/* Set the members up to `context`, and the rest to zero. */
struct feed {
	const char *path;
	struct recording_request request;
	struct recording *recording;
	struct error *error; /* where whatever returns false leaves the cause */
	/* Told the file's descriptor once it is open, and -1 before it is closed. */
	void (*input)(int descriptor);
	/* Called if names do not settle which signal to take.  It fails for lack of memory. */
	bool (*pick)(const struct feed *feed, struct signals *signals);
	/* Called once, before any sample, with a rate that the detector accepts.  Fails likewise.
	 */
	bool (*begin)(void *context, double rate_hz);
	/* Takes up to a block at that rate, with NaN for a gap.  Returns whether it wants more. */
	bool (*samples)(void *context, const double *samples, size_t count);
	void (*warn)(const char *path, const struct error *warning);
	void *context;

	bool satisfied; /* no more samples are wanted, so the reader may stop */
	uint64_t line_warnings;
	double skipped_seconds;
	size_t count;
	double block[recording_block_samples];
};

/* Whether the detector accepts the rate. */
bool feed_accepts_rate(double rate_hz);

/* The rate to read at: the user's, else the file's, else (for 0) the default. */
double feed_rate(const struct feed *feed, double file_rate_hz);

/* Settles the rate likewise, and lets the samples flow. */
bool feed_begin(struct feed *feed, double file_rate_hz);

/* Hands on the samples gathered so far.  A reader calls it before it may wait for input. */
void feed_flush(struct feed *feed);

static inline void feed_sample(struct feed *feed, double sample)
{
	feed->block[feed->count++] = sample;
	if (feed->count == recording_block_samples)
		feed_flush(feed);
}

/* Adds a gap for time that the file skips.  Fails where such gaps pass their limit. */
bool feed_skip(struct feed *feed, double samples, uint64_t line);

/* Warns.  Of the warnings that have a line, only the first few are given, and the rest counted. */
void feed_warn(struct feed *feed, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Flushes, and tells how many warnings were held back. */
void feed_finish(struct feed *feed);

#endif
