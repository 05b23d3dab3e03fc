#include "ekg/rhythm.h"

#include <math.h>

/* A dropped or missed beat doubles an interval; breathing stretches one by much less. */
static const double pause_factor = 1.75;

/* The running mean follows the last four or so intervals. */
static const double recent_weight = 0.25;

/* The 50 ms of pNN50. */
static const double large_difference_seconds = 0.050;

struct rhythm rhythm_start(void)
{
	return (struct rhythm){NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, .beats = 0};
}

static void add_normal(struct rhythm *rhythm, double interval)
{
	const double deviation = interval - rhythm->normal_mean;
	const double difference = interval - rhythm->interval;

	/* Welford's update, which loses no digits over days of beats. */
	rhythm->normal_mean += deviation / ++rhythm->normals;
	rhythm->normal_squares += deviation * (interval - rhythm->normal_mean);
	if (rhythm->normals > 1)
		rhythm->sdnn_ms = 1000 * sqrt(rhythm->normal_squares / (rhythm->normals - 1));
	/* Only the difference from another normal interval counts. */
	if (!rhythm->normal)
		return;
	rhythm->differences++;
	rhythm->difference_squares += difference * difference;
	rhythm->large_differences += fabs(difference) > large_difference_seconds;
	rhythm->rmssd_ms = 1000 * sqrt(rhythm->difference_squares / rhythm->differences);
	rhythm->pnn50_percent = 100 * rhythm->large_differences / rhythm->differences;
}

static void add_to_run(struct rhythm *rhythm, double seconds)
{
	double *const oldest = &rhythm->times[rhythm->run % rhythm_sustained_intervals];

	if (rhythm->run++ >= rhythm_sustained_intervals) {
		const double bpm = 60 * rhythm_sustained_intervals / (seconds - *oldest);

		rhythm->sustained_min_bpm = fmin(rhythm->sustained_min_bpm, bpm);
		rhythm->sustained_max_bpm = fmax(rhythm->sustained_max_bpm, bpm);
	}
	*oldest = seconds;
}

void rhythm_add(struct rhythm *rhythm, const struct detector_beat *beat)
{
	if (beat->after_break)
		rhythm->run = 0;

	const double interval = rhythm->run > 0 ? beat->seconds - rhythm->last.seconds : NAN;
	const double recent = rhythm->run > 1 ? rhythm->recent : interval;
	const bool normal =
	    !rhythm->last.ectopic && !beat->ectopic && interval <= pause_factor * recent;

	add_to_run(rhythm, beat->seconds);
	if (normal)
		add_normal(rhythm, interval);
	if (!isnan(interval)) {
		rhythm->total += interval;
		rhythm->bpm = 60 * ++rhythm->intervals / rhythm->total;
		rhythm->min_bpm = fmin(rhythm->min_bpm, 60 / interval);
		rhythm->max_bpm = fmax(rhythm->max_bpm, 60 / interval);
		rhythm->nn_percent = 100 * rhythm->normals / rhythm->intervals;
	}
	rhythm->beats++;
	rhythm->ectopic_beats += beat->ectopic;
	rhythm->last = *beat;
	rhythm->interval = interval;
	rhythm->normal = normal;
	rhythm->recent = recent + recent_weight * (interval - recent);
}
