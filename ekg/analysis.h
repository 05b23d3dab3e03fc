/* Runs one recording from its reader through the detector, and sums up what was found. */
#ifndef EKG_ANALYSIS_H
#define EKG_ANALYSIS_H

#include "ekg/plot/strip.h"
#include "ekg/read/recording.h"
#include "ekg/rhythm.h"

/* What to tell while it runs.  Only `warning` is required. */
struct analysis_listener {
	void (*beat)(void *context, double seconds);
	void (*caught_up)(void *context); /* more input may be long in coming */
	void (*warning)(void *context, const struct error *warning);
	void *context;
	struct strip *strip;
};

struct analysis {
	struct recording recording;
	struct detector_summary summary;
	struct rhythm_figures figures;
	uint64_t beats;
	double duration_seconds;
	double unreadable_seconds;
};

/* Fails where the file cannot be read.  Finding no beat is no failure. */
bool analysis_run(const char *path, const struct recording_request *request,
                  const struct analysis_listener *listener, struct analysis *analysis,
                  struct error *error);

/* Why there is no heart rate, or NULL if there is one. */
const char *analysis_fault(const struct analysis *analysis);

/* Whether the rate was only assumed, and makes the beats impossibly wide, slow or fast. */
bool analysis_doubts_rate(const struct analysis *analysis);

#endif
