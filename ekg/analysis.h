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

	/* The rest is private. */
	struct detector *detector;
	double rate_hz; /* at which the samples are fed */
	uint64_t samples;
	double began_seconds; /* by the clock */
};

/* Fails where the file cannot be read or analysed.  Finding no beat is no failure. */
bool analysis_run(struct analysis *analysis, struct error *error);

/* The `pick` of its feed, in audition.c. */
bool audition_pick(const struct feed *feed, struct signals *signals);

/*
 * Names the descriptor that is being read, or -1.  Unless that is a regular file, Ctrl-C then ends
 * it as if its writer had closed it.  A second one ends the program.  In interrupt.c.
 */
void interrupt_watch(int descriptor);

/* Whether it is live, given that it has brought so much signal since a time of term_now. */
bool interrupt_is_live(double since_seconds, double signal_seconds);

#endif
