/* Runs the detector on a synthetic recording, and holds its results against the truth. */
#ifndef TESTS_EKG_DETECTION_H
#define TESTS_EKG_DETECTION_H

#include "ekg/detect/detector.h"
#include "synth.h"

enum { DETECTION_BEATS = 2000, DETECTION_STRETCHES = 100 };

struct detection {
	struct detector_beat beats[DETECTION_BEATS];
	size_t beat_count;
	struct detector_stretch stretches[DETECTION_STRETCHES];
	size_t stretch_count;
	struct detector_summary summary;
	double latency_seconds[DETECTION_BEATS]; /* from each beat to its report */
	bool orderly; /* all came in time order, within the recording, and fitted here */

	double fed_seconds;
	double reported_seconds;
};

struct detection_score {
	int invented;
	int missed;
	double error_seconds; /* the mean over matched beats */
};

/* Feeds the samples in pieces of that many.  The result lasts until the next call. */
const struct detection *detection_run(const struct synth_recording *recording, size_t piece);

/* Pairs beats within 150 ms, and leaves those between the two times out of the score. */
struct detection_score detection_score(const struct detection *detection,
                                       const struct synth_recording *recording, double from_seconds,
                                       double to_seconds);

/* Adds a bell curve of that width in samples, at that time from each `every`th beat. */
void detection_add_waves(struct synth_recording *recording, size_t every, double seconds,
                         double width_samples, double height_uv);

#endif
