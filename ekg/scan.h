/* Joins reading to detection: opens a recording, picks its signal, and runs the detector on it. */
#ifndef EKG_SCAN_H
#define EKG_SCAN_H

#include "ekg/detect/detector.h"
#include "ekg/read/recording.h"

#include <stdint.h>

/* Where a scan's results go.  Any function may be NULL.  Pointers last only during the call. */
struct scan_listener {
	struct detector_listener detector; /* with a context of its own */
	/* Called once, before all the others, with the rate at which the samples come. */
	void (*begin)(void *context, double rate_hz);
	/* The next samples, before the detector sees them.  One that is missing is NaN. */
	void (*samples)(void *context, const double *samples, size_t count);
	/* In their place, so many samples that are missing.  They may be days' worth. */
	void (*gap)(void *context, uint64_t count);
	/*
	 * The detector has had so many seconds, and the next may be long in coming.
	 * Returns whether to go on.
	 */
	bool (*progress)(void *context, double seconds);
	void *context;
};

struct scan {
	/* Filled before `begin` is called.  Its `may_be_list` is also set if that never happens. */
	struct recording recording;
	double seconds; /* the length of what was read */
	/* Its `rate_suspect` is up to date at each call of `progress`, and the rest at the end. */
	struct detector_summary summary;
};

/*
 * Scans a file, or stdin for "-", until it ends or the listener has had enough.  Warnings go to
 * stderr.  It fails where the file cannot be read, and may do so after beats were reported.
 * Finding no beat is no failure.  The result owns no memory.
 */
bool scan_recording(const char *name, const struct recording_request *request,
                    const struct scan_listener *listener, struct scan *scan, struct error *error);

#endif
