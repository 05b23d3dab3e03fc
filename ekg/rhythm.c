#include "ekg/rhythm.h"

#include <math.h>

/* A dropped or missed beat doubles an interval; breathing stretches one by much less. */
static const double pause_factor = 1.75;

/* The running mean follows the last four or so intervals. */
static const double recent_weight = 0.25;

/* The 50 ms of pNN50. */
static const double large_difference_seconds = 0.050;

static void add_normal(struct rhythm *rhythm, double interval)
{
	const double deviation = interval - rhythm->normal_mean;

	/* Welford's update, which loses no digits over days of beats. */
	rhythm->normals++;
	rhythm->normal_mean += deviation / (double)rhythm->normals;
	rhythm->normal_squares += deviation * (interval - rhythm->normal_mean);
	if (rhythm->last_normal != 0) {
		const double difference = interval - rhythm->last_normal;

		rhythm->differences++;
		rhythm->difference_squares += difference * difference;
		rhythm->large_differences += fabs(difference) > large_difference_seconds;
	}
}

static void add_to_run(struct rhythm *rhythm, double seconds)
{
	double *const oldest = &rhythm->times[rhythm->run % rhythm_sustained_intervals];

	if (rhythm->run++ >= rhythm_sustained_intervals) {
		if (rhythm->longest_run == 0 || seconds - *oldest < rhythm->shortest_run)
			rhythm->shortest_run = seconds - *oldest;
		rhythm->longest_run = fmax(rhythm->longest_run, seconds - *oldest);
	}
	*oldest = seconds;
}

struct rhythm_interval rhythm_add(struct rhythm *rhythm, const struct detector_beat *beat)
{
	const struct detector_beat last = rhythm->last;
	const double interval = beat->seconds - last.seconds;

	rhythm->last = *beat;
	rhythm->beats++;
	rhythm->ectopic_beats += beat->ectopic;
	if (beat->after_break)
		rhythm->run = 0;
	add_to_run(rhythm, beat->seconds);
	if (rhythm->run == 1) {
		rhythm->recent = rhythm->last_normal = 0;
		return (struct rhythm_interval){NAN, false};
	}
	if (rhythm->intervals++ == 0 || interval < rhythm->shortest)
		rhythm->shortest = interval;
	if (interval > rhythm->longest)
		rhythm->longest = interval;
	rhythm->total += interval;
	if (rhythm->recent == 0)
		rhythm->recent = interval;

	const bool normal =
	    !last.ectopic && !beat->ectopic && interval <= pause_factor * rhythm->recent;

	if (normal)
		add_normal(rhythm, interval);
	rhythm->last_normal = normal ? interval : 0;
	rhythm->recent += recent_weight * (interval - rhythm->recent);
	return (struct rhythm_interval){interval, normal};
}

struct rhythm_figures rhythm_figures(const struct rhythm *rhythm)
{
	struct rhythm_figures figures = {NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
	const double differences = (double)rhythm->differences;

	if (rhythm->intervals > 0) {
		figures.bpm = 60 * (double)rhythm->intervals / rhythm->total;
		figures.min_bpm = 60 / rhythm->longest;
		figures.max_bpm = 60 / rhythm->shortest;
		figures.nn_percent = 100 * (double)rhythm->normals / (double)rhythm->intervals;
	}
	if (rhythm->longest_run > 0) {
		figures.sustained_min_bpm = 60 * rhythm_sustained_intervals / rhythm->longest_run;
		figures.sustained_max_bpm = 60 * rhythm_sustained_intervals / rhythm->shortest_run;
	}
	if (rhythm->normals > 1)
		figures.sdnn_ms =
		    1000 * sqrt(rhythm->normal_squares / (double)(rhythm->normals - 1));
	if (rhythm->differences > 0) {
		figures.rmssd_ms = 1000 * sqrt(rhythm->difference_squares / differences);
		figures.pnn50_percent = 100 * (double)rhythm->large_differences / differences;
	}
	return figures;
}
