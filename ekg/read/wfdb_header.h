/* The header of a WFDB record, after header(5) of PhysioNet's WFDB Applications Guide. */
#ifndef EKG_READ_WFDB_HEADER_H
#define EKG_READ_WFDB_HEADER_H

#include "ekg/read/signal.h"
#include "text/source.h"

/* One signal line.  A frame holds a sample or more of each signal in a file, in turn. */
struct wfdb_line {
	char file[256];
	uint64_t format;
	uint64_t samples; /* in each frame */
	uint64_t skew;    /* how many samples precede the start of the record */
	uint64_t offset_bytes;
	double gain, baseline;
	int32_t initial;   /* what format 8 adds its first difference to */
	uint16_t checksum; /* 0 where the header states none */
};

struct wfdb_header {
	const char *path;
	uint64_t frames; /* 0 where it states no length */
	size_t count;
	struct signal signals[recording_most_signals];
	struct wfdb_line lines[recording_most_signals];
};

/* Completes a header that has only its path.  On failure, it has the lines up to the fault. */
bool wfdb_read_header(struct source *source, struct wfdb_header *header, struct error *error);

#endif
