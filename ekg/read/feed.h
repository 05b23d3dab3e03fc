/* What every reader writes to: it gathers samples into blocks, and rations warnings. */
#ifndef EKG_READ_FEED_H
#define EKG_READ_FEED_H

#include "ekg/read/recording.h"

/* Start with the first four members, and the rest zero. */
struct feed {
	const struct recording_request *request;
	const struct recording_listener *listener;
	struct recording *recording;
	struct error *error; /* where a reader that returns false leaves the cause */
	bool satisfied;      /* the listener wants no more, so the reader may stop */

	uint64_t line_warnings;
	double skipped_seconds;
	size_t count;
	double block[recording_block_samples];
};

/* Whether the detector accepts the rate. */
bool feed_accepts_rate(double rate_hz);

/* The rate to read at: the user's, else the file's, else (for 0) the default. */
double feed_rate(const struct recording_request *request, double file_rate_hz);

/* Settles the rate likewise, and tells the listener.  The rest says where the file's came from. */
bool feed_begin(struct feed *feed, double file_rate_hz, enum recording_rate_source source,
                const char *origin);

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
