#include "detection.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double window_seconds = 0.150; /* ANSI/AAMI EC57 */

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct detection *detection = context;

	if (detection->beat_count == DETECTION_BEATS ||
	    !(beat->seconds >= detection->reported_seconds)) {
		detection->orderly = false;
		return;
	}
	detection->latency_seconds[detection->beat_count] = detection->fed_seconds - beat->seconds;
	detection->beats[detection->beat_count++] = *beat;
	detection->reported_seconds = beat->seconds;
}

static void take_stretch(void *context, const struct detector_stretch *stretch)
{
	struct detection *detection = context;

	if (detection->stretch_count == DETECTION_STRETCHES ||
	    !(stretch->from_seconds >= detection->reported_seconds &&
	      stretch->to_seconds > stretch->from_seconds)) {
		detection->orderly = false;
		return;
	}
	detection->stretches[detection->stretch_count++] = *stretch;
	detection->reported_seconds = stretch->to_seconds;
}

const struct detection *detection_run(const struct synth_recording *recording, size_t piece)
{
	static struct detection detection;
	const struct detector_listener listener = {
	    .beat = take_beat, .unreadable = take_stretch, .context = &detection};
	struct detector *detector = detector_new(recording->rate_hz, &listener);

	if (detector == NULL)
		abort();
	memset(&detection, 0, sizeof detection);
	detection.orderly = true;
	for (size_t at = 0; at < recording->sample_count; at += piece) {
		size_t count =
		    recording->sample_count - at < piece ? recording->sample_count - at : piece;

		detection.fed_seconds = (double)(at + count) / recording->rate_hz;
		detector_feed(detector, recording->samples + at, count);
	}
	detection.summary = detector_finish(detector);
	detection.orderly &= detection.reported_seconds <= detection.fed_seconds;
	detector_free(detector);
	return &detection;
}

struct detection_score detection_score(const struct detection *detection,
                                       const struct synth_recording *recording, double from_seconds,
                                       double to_seconds)
{
	struct detection_score score = {0};
	size_t found = 0, real = 0, matched = 0;

	while (found < detection->beat_count || real < recording->beat_count) {
		double ours =
		    found < detection->beat_count ? detection->beats[found].seconds : INFINITY;
		double truth =
		    real < recording->beat_count ? recording->beats[real].seconds : INFINITY;
		bool counts = fmin(ours, truth) < from_seconds || fmin(ours, truth) > to_seconds;

		if (fabs(ours - truth) <= window_seconds) {
			if (counts)
				score.error_seconds +=
				    (fabs(ours - truth) - score.error_seconds) / (double)++matched;
			found++;
			real++;
		} else if (ours < truth) {
			score.invented += counts;
			found++;
		} else {
			score.missed += counts;
			real++;
		}
	}
	return score;
}

void detection_add_waves(struct synth_recording *recording, size_t every, double seconds,
                         double width_samples, double height_uv)
{
	for (size_t beat = every - 1; beat < recording->beat_count; beat += every) {
		const double middle =
		    recording->rate_hz * (recording->beats[beat].seconds + seconds);
		const double end =
		    fmin(middle + 6 * width_samples + 1, (double)recording->sample_count);

		for (long i = lround(fmax(middle - 6 * width_samples, 0)); i < lround(end); i++)
			recording->samples[i] +=
			    height_uv * exp(-pow(((double)i - middle) / width_samples, 2) / 2);
	}
}
