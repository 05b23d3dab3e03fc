/* Runs one recording from its reader through the detector, and sums up what was found. */
#ifndef EKG_ANALYSIS_H
#define EKG_ANALYSIS_H

#include "ekg/plot/strip.h"
#include "ekg/read/recording.h"
#include "ekg/rhythm.h"

struct analysis_request {
	struct recording_request reading;
	double start_seconds, end_seconds; /* only this stretch counts */
	bool several; /* there are other recordings, so results name their file */
	int list;     /* 'b' or 'i' to write each beat as it comes, as that flag does; or 0 */
};

/* Set the first three members, and the rest to zero. */
struct analysis {
	const char *path;
	const struct analysis_request *request;
	struct strip *strip; /* or NULL */

	struct recording recording;
	struct rhythm rhythm;
	double duration_seconds, unreadable_seconds; /* of the stretch */
	const char *fault; /* why there is no heart rate, or NULL if there is one */
	bool too_fast;     /* as in the detector's summary */
	bool doubts_rate;  /* an assumed rate makes the beats impossibly wide, slow or fast */
};

/* Fails where the file cannot be read or analysed.  Finding no beat is no failure. */
bool analysis_run(struct analysis *analysis, struct error *error);

#endif
