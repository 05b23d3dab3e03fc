/* One run of plane_advance, as its two ways of stepping share it. */
#ifndef PLANE_STEPPER_H
#define PLANE_STEPPER_H

#include "life/field/kernel.h"
#include "life/field/settings.h"

struct stepper {
	struct plane *plane;
	const struct kernel *kernel;
	const struct engine_settings *settings;
	struct engine_report *report;
	double cell_work;   /* to update one cell on a field */
	int power;          /* HashLife's step is 2^power generations */
	uint64_t remaining; /* steps, with those under way */
	uint64_t branches;  /* whose future was computed from smaller ones, in the last step */
	uint64_t squares;   /* of four leaves, likewise */
	uint64_t rows;      /* that the kernel stepped in those */
	bool stopped;       /* by the progress hook */
};

/* Tells the progress hook of the steps that remain. */
static inline bool stepper_must_stop(struct stepper *stepper)
{
	const struct engine_settings *const settings = stepper->settings;

	if (settings->progress != NULL && !stepper->stopped)
		stepper->stopped = !settings->progress(settings->context, stepper->remaining);
	return stepper->stopped;
}

#endif
