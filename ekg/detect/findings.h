/* What the detector finds, as its steps make it and its callers get it.  Times are in seconds. */
#ifndef EKG_DETECT_FINDINGS_H
#define EKG_DETECT_FINDINGS_H

#include <stdbool.h>

/* Within a second the signal must swing, from lowest to highest, by an amount between these. */
#define DETECTOR_LEAST_SWING 1e-12
#define DETECTOR_MOST_SWING 1e12

/* Why a stretch, or a whole recording, has no heartbeat. */
enum detector_fault {
	DETECTOR_READABLE, /* no fault: there are beats */
	DETECTOR_NOISE,
	DETECTOR_HUM, /* a steady tone, such as that of the mains */
	DETECTOR_FLAT,
	DETECTOR_MISSING,   /* the samples are gaps */
	DETECTOR_TOO_SHORT, /* only of a whole recording */
};

struct detector_beat {
	double seconds; /* the R peak, refined between samples */
	/* No interval ends here: the first beat, or the first after an unreadable stretch. */
	bool after_break;
	/* Premature, or unlike its neighbours in shape: not a normal beat. */
	bool ectopic;
};

/* Stretches never overlap or touch, and no beat lies in one. */
struct detector_stretch {
	double from_seconds;
	double to_seconds;
	enum detector_fault fault;
};

#endif
