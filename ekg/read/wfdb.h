/* WFDB records, after header(5) and signal(5) of PhysioNet's WFDB Applications Guide. */
#ifndef EKG_READ_WFDB_H
#define EKG_READ_WFDB_H

#include "ekg/read/feed.h"
#include "text/source.h"

enum { wfdb_name_bytes = 256 };

/* The chosen signal, and where it lies in its file. */
struct wfdb_signal {
	char file[wfdb_name_bytes];
	int format; /* 16 or 212 */
	double frame_hz;
	uint64_t frames; /* 0 where the header states no length */
	uint64_t offset_bytes;
	uint64_t skew_frames;
	uint64_t frame_samples; /* of all signals in the file */
	uint64_t first_sample;  /* this signal's place in a frame */
	uint64_t samples;       /* and how many it has there */
	double gain, baseline;
	uint16_t checksum; /* 0 where the header states none */
};

/* Reads a header, chooses the signal, and describes it in the feed's recording. */
bool wfdb_read_header(struct source *header, struct feed *feed, struct wfdb_signal *signal);

/* Reads that signal from its file. */
bool wfdb_read_samples(struct source *file, const struct wfdb_signal *signal, struct feed *feed);

/* Does both, and finds the file beside the header, whose path is given. */
bool wfdb_read(struct source *header, const char *path, struct feed *feed);

#endif
