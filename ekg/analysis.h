/* Runs one file from its reader to its figures.  It prints no result. */
#ifndef EKG_ANALYSIS_H
#define EKG_ANALYSIS_H

#include "ekg/measure/events.h"
#include "ekg/measure/windows.h"
#include "ekg/plot/strip.h"
#include "ekg/scan.h"

struct analysis_request {
	struct recording_request reading;
	bool is_list;                      /* of RR intervals, and not of samples */
	double start_seconds, end_seconds; /* only this stretch counts */
	double every_seconds;              /* the length of a window */
	bool with_spectrum;                /* of the whole stretch; a window always has one */
};

/* Takes results as they come.  Any function may be NULL, and pointers last only for the call. */
struct analysis_listener {
	void (*beat)(void *context, const struct beat *beat);
	events_receiver *event;
	windows_receiver *window;
	/* More input may be long in coming.  While `in_doubt`, the file may well be refused. */
	void (*wait)(void *context, bool in_doubt);
	void *context;
};

/* Set the first four members, and the rest to zero. */
struct analysis {
	const char *path;
	const struct analysis_request *request;
	struct analysis_listener listener;
	struct strip *strip; /* or NULL */

	struct scan scan; /* whose recording is filled before the listener is called */
	struct stretch stretch;
	const char *fault; /* why there is no heart rate, or NULL if there is one */
	bool may_be_list;  /* that would explain a failure or a fault */
};

/*
 * Fails where the file cannot be read, or is no ECG at the assumed rate.  The listener may have had
 * results by then.  Finding no beat is no failure.
 */
bool analysis_run(struct analysis *analysis, struct error *error);

#endif
