/* The header of a WFDB record, after header(5) of PhysioNet's WFDB Applications Guide. */
#ifndef EKG_READ_WFDB_HEADER_H
#define EKG_READ_WFDB_HEADER_H

#include "ekg/read/signal.h"
#include "text/source.h"

#include <limits.h>

/* A path that is cut to fit this is still too long to open. */
enum { wfdb_header_path_bytes = PATH_MAX + 1 };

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

/* Start with all zero. */
struct wfdb_header {
	double frame_hz;
	uint64_t frames; /* 0 where it states no length */
	size_t count;
	struct signal signals[signal_most_count];
	struct wfdb_line lines[signal_most_count];
};

/* Where it fails, the header has the lines up to the faulty one. */
bool wfdb_header_read(struct wfdb_header *header, struct source *source, struct error *error);

/* Writes and returns the path of a line's signal file, given that of the header. */
const char *wfdb_header_find_file(const char *header_path, const struct wfdb_line *line,
                                  char path[wfdb_header_path_bytes]);

#endif
