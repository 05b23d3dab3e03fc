/* Runs one recording from its reader through the detector, and sums up what was found. */
#ifndef EKG_ANALYSIS_H
#define EKG_ANALYSIS_H

#include "ekg/plot/strip.h"
#include "ekg/read/recording.h"
#include "ekg/rhythm.h"

struct analysis_request {
	struct recording_request reading;
	double start_seconds, end_seconds; /* only this stretch counts */
};

/* What to tell while it runs.  Only `warning` is required. */
struct analysis_listener {
	void (*beat)(void *context, const struct detector_beat *beat,
	             struct rhythm_interval interval);
	void (*caught_up)(void *context); /* more input may be long in coming */
	void (*warning)(void *context, const struct error *warning);
	void *context;
	struct strip *strip;
};

struct analysis {
	struct recording recording;
	struct detector_summary summary;
	struct rhythm_figures figures;
	uint64_t beats, ectopic_beats;
	double start_seconds, duration_seconds; /* of the stretch */
	double unreadable_seconds;
};

/* Fails where the file cannot be read or analysed.  Finding no beat is no failure. */
bool analysis_run(const char *path, const struct analysis_request *request,
                  const struct analysis_listener *listener, struct analysis *analysis,
                  struct error *error);

/* Why there is no heart rate, or NULL if there is one. */
const char *analysis_fault(const struct analysis *analysis);

/* Whether the rate was only assumed, and makes the beats impossibly wide, slow or fast. */
bool analysis_doubts_rate(const struct analysis *analysis);

#endif
