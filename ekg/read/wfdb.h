/* WFDB records, after header(5) and signal(5) of PhysioNet's WFDB Applications Guide. */
#ifndef EKG_READ_WFDB_H
#define EKG_READ_WFDB_H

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
	struct signal signals[signal_most];
	struct wfdb_line lines[signal_most];
};

/* Completes a header that has only its path.  On failure, it has the lines up to the fault. */
bool wfdb_read_header(struct source *source, struct wfdb_header *header, struct error *error);

/* Reads the header, which lies at the path, and then a signal from a file beside it. */
bool wfdb_read(struct source *source, const char *path, struct feed *feed);

/* Whether `test` holds for any signal file that the header at the path names. */
bool wfdb_has_file(const char *path, bool (*test)(const char *argument, const char *file),
                   const char *argument);

#endif
