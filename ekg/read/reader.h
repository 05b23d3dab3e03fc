/*
 * A recording in any format, as a source to pull from: open it, look at its signals, start one,
 * and read blocks.  After any call there may be warnings to take from the reading.
 */
#ifndef EKG_READ_READER_H
#define EKG_READ_READER_H

#include "ekg/read/format.h"

/* Set what the caller lends to the reading, and the rest to zero. */
struct reader {
	struct reading reading;

	/* The rest is private. */
	const struct format *format;
	double skipped_seconds;
};

/* Tells the format, reads the header, and lists the signals.  Close it even if this fails. */
bool reader_open(struct reader *reader);

/* Gives up to `count` of a signal's first samples, in any unit.  They will still be read. */
size_t reader_preview(struct reader *reader, size_t index, double *samples, size_t count);

/* Settles on a signal, once, and fills in the facts.  Fails if its rate is not a possible one. */
bool reader_start(struct reader *reader, size_t index);

/*
 * Gives what has arrived of the signal, and waits only if that is nothing.  The block counts
 * whatever is returned.  Call it no more after the end or a failure.
 */
enum source_status reader_read(struct reader *reader, struct block *block);

/* Frees the signals, and may add a last warning.  The facts and the source stay. */
void reader_close(struct reader *reader);

#endif
