#include "ekg/measure/rhythm.h"

#include <math.h>

/* The 50 ms of pNN50, and half a microsecond so that exactly 50 never exceeds it. */
static const double large_difference_seconds = 0.0500005;

struct rhythm rhythm_start(void)
{
	const struct rhythm_extreme none = {NAN, NAN, NAN};

	return (struct rhythm){NAN, none, none, none, none, NAN, NAN, NAN, NAN, NAN, .beats = 0};
}

static struct rhythm_extreme rate_over(double intervals, double seconds, double to_seconds)
{
	return (struct rhythm_extreme){60 * intervals / seconds, to_seconds - seconds, to_seconds};
}

static void keep_slower(struct rhythm_extreme *slowest, struct rhythm_extreme rate)
{
	if (isnan(slowest->bpm) || rate.bpm < slowest->bpm)
		*slowest = rate;
}

static void keep_faster(struct rhythm_extreme *fastest, struct rhythm_extreme rate)
{
	if (isnan(fastest->bpm) || rate.bpm > fastest->bpm)
		*fastest = rate;
}

static void add_pause(struct rhythm *rhythm, const struct beat *beat)
{
	rhythm->pauses++;
	rhythm->longest_pause_seconds = fmax(rhythm->longest_pause_seconds, beat->interval);
	keep_slower(&rhythm->slowest, rate_over(1, beat->interval, beat->seconds));
}

static void add_normal(struct rhythm *rhythm, double interval)
{
	const double deviation = interval - rhythm->normal_mean;
	const double difference = interval - rhythm->last.interval;

	/* Welford's update, which loses no digits over days of beats. */
	rhythm->normal_mean += deviation / ++rhythm->normals;
	rhythm->normal_squares += deviation * (interval - rhythm->normal_mean);
	if (rhythm->normals > 1)
		rhythm->sdnn_ms = 1000 * sqrt(rhythm->normal_squares / (rhythm->normals - 1));
	/* Only the difference from another normal interval counts. */
	if (!rhythm->last.normal)
		return;
	rhythm->differences++;
	rhythm->difference_squares += difference * difference;
	rhythm->large_differences += fabs(difference) > large_difference_seconds;
	rhythm->rmssd_ms = 1000 * sqrt(rhythm->difference_squares / rhythm->differences);
	rhythm->pnn50_percent = 100 * rhythm->large_differences / rhythm->differences;
}

static void add_interval(struct rhythm *rhythm, const struct beat *beat)
{
	const struct rhythm_extreme rate = rate_over(1, beat->interval, beat->seconds);

	if (beat->normal)
		add_normal(rhythm, beat->interval);
	rhythm->total_seconds += beat->interval;
	rhythm->bpm = 60 * ++rhythm->intervals / rhythm->total_seconds;
	rhythm->nn_percent = 100 * rhythm->normals / rhythm->intervals;
	keep_slower(&rhythm->slowest, rate);
	keep_faster(&rhythm->fastest, rate);
}

static void add_to_run(struct rhythm *rhythm, double seconds)
{
	double *const oldest = &rhythm->times[rhythm->run % rhythm_sustained_intervals];

	if (rhythm->run++ >= rhythm_sustained_intervals) {
		const struct rhythm_extreme rate =
		    rate_over(rhythm_sustained_intervals, beat_round(seconds - *oldest), seconds);

		keep_slower(&rhythm->sustained_slowest, rate);
		keep_faster(&rhythm->sustained_fastest, rate);
	}
	*oldest = seconds;
}

void rhythm_add(struct rhythm *rhythm, const struct beat *beat)
{
	const struct beat own =
	    rhythm->beats > 0 ? *beat : (struct beat){beat->seconds, NAN, beat->ectopic, false};

	if (beat->interval >= beat_pause_seconds)
		add_pause(rhythm, beat);
	if (isnan(own.interval))
		rhythm->run = 0;
	else
		add_interval(rhythm, &own);
	add_to_run(rhythm, own.seconds);
	rhythm->beats++;
	rhythm->ectopic_beats += own.ectopic;
	rhythm->last = own;
}
