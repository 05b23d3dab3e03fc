/*
 * Joins the steps, each of which has a header that says what it does:
 *
 *   resample, condition        samples become a trace at 100 Hz, with no hum and no baseline
 *   inputs, template, network  the trace becomes scores; `scorer` runs these three
 *   pick, tempo                scores become beats, and a doubt of the speed
 *   refine, outage, ectopic    a beat gets its time, the stretch before it, and its kind
 *
 * It is made for the surface ECG of people, from 30 to 250 bpm, and is not a medical device.
 */
#include "detector.h"

#include "ectopic.h"
#include "opening.h"
#include "outage.h"
#include "pick.h"
#include "refine.h"
#include "resample.h"
#include "scorer.h"
#include "tempo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A QRS complex is about this many times as long as its main wave is wide at half height. */
static const double qrs_widths = 2.5;

/* After this long of a gap or of one value, every step is at rest, and the rest is only counted. */
static const double idle_seconds = DETECTOR_HINDSIGHT_SECONDS + 4;

struct detector {
	struct scorer scorer;
	struct trace trace;
	struct pick pick;
	struct tempo tempo;
	struct anchor anchor;
	struct outage outage;
	struct ectopic ectopic;
	struct detector_stretch
	    stretches[ECTOPIC_MOST_WAITING]; /* before the beats that wait there */
	struct resampler *resampler;
	struct detector_listener listener;
	double rate_hz;
	uint64_t samples, skipped; /* all of them, and those that were only counted */
	double last_sample;        /* NaN in a gap */
	uint64_t repeats, most_repeats;
	int64_t end_tick;
	double width_ticks; /* summed over the beats */
	struct opening opening;
};

static double seconds_at(const struct detector *detector, double tick)
{
	return tick / TICKS_PER_SECOND + detector->outage.skipped_seconds;
}

static void report_stretch(const struct detector *detector, const struct detector_stretch *stretch)
{
	if (detector->listener.unreadable != NULL && stretch->fault != DETECTOR_READABLE &&
	    stretch->from_seconds < stretch->to_seconds)
		detector->listener.unreadable(detector->listener.context, stretch);
}

static void report_beats(struct detector *detector, double before_seconds)
{
	struct detector_beat beat;

	while (ectopic_next(&detector->ectopic, before_seconds, &beat)) {
		report_stretch(
		    detector,
		    &detector->stretches[(detector->ectopic.taken - 1) % ECTOPIC_MOST_WAITING]);
		if (detector->listener.beat != NULL)
			detector->listener.beat(detector->listener.context, &beat);
	}
}

static void report_points(const struct detector *detector, const struct scores *scores,
                          int64_t block, unsigned present)
{
	for (int i = 0; i < BLOCK_FRAMES; i++) {
		const int64_t tick = block * BLOCK_TICKS + (int64_t)i * FRAME_TICKS;
		const struct detector_point point = {
		    seconds_at(detector, (double)tick + (FRAME_TICKS - 1) / 2.0),
		    present >> i & 1 ? 1 / (1 + exp(-(double)scores->odds[OUTPUT_BEAT][i])) : 0,
		    PICK_THRESHOLD};

		if (tick < detector->end_tick)
			detector->listener.point(detector->listener.context, &point);
	}
}

static void take_beat(struct detector *detector, int64_t tick)
{
	const struct apex apex =
	    refine_beat(&detector->anchor, &detector->scorer.template, &detector->trace, tick);
	struct detector_beat beat;

	if (apex.tick < (double)detector->end_tick &&
	    outage_take_beat(
	        &detector->outage, &detector->trace, apex.tick, &beat,
	        &detector->stretches[detector->ectopic.added % ECTOPIC_MOST_WAITING])) {
		ectopic_add(&detector->ectopic, &beat, &apex.outline);
		detector->width_ticks += apex.width_ticks;
	}
}

static void take_scores(struct detector *detector, const struct scores *scores, int64_t block)
{
	const unsigned present = trace_block(&detector->trace, block)->present;
	struct candidate candidate;

	if (detector->listener.point != NULL)
		report_points(detector, scores, block, present);
	tempo_take(&detector->tempo, scores, present);
	pick_take(&detector->pick, scores, present);
	while (pick_next(&detector->pick, &candidate))
		if (candidate.is_beat)
			take_beat(detector, candidate.tick);
		else
			outage_doubt(&detector->outage);
}

static void take_block(void *context, const struct block *block)
{
	struct detector *const detector = context;
	struct scores scores;

	condition_take(&detector->trace, block);
	while (scorer_next(&detector->scorer, &detector->trace, &scores))
		take_scores(detector, &scores, detector->scorer.given - 1);

	const int64_t horizon = pick_horizon(&detector->pick) - REFINE_REACH_TICKS - 1;

	outage_advance(&detector->outage, &detector->trace,
	               horizon < detector->end_tick ? horizon : detector->end_tick);
	report_beats(detector, seconds_at(detector, (double)(detector->pick.frames * FRAME_TICKS)) -
	                           ECTOPIC_AHEAD_SECONDS);
}

struct detector *detector_new(double rate_hz, const struct detector_listener *listener)
{
	struct detector *const detector =
	    aligned_alloc(_Alignof(struct detector), sizeof *detector);

	if (detector == NULL)
		return NULL;
	memset(detector, 0, offsetof(struct detector, opening.samples));
	scorer_start(&detector->scorer, network_kernel(0));
	pick_start(&detector->pick);
	detector->listener = *listener;
	detector->rate_hz = rate_hz;
	detector->most_repeats = (uint64_t)(idle_seconds * rate_hz);
	detector->end_tick = INT64_MAX;
	detector->resampler = resample_new(rate_hz, take_block, detector);
	if (detector->resampler != NULL)
		return detector;
	free(detector);
	return NULL;
}

static void skip_repeats(struct detector *detector, uint64_t count)
{
	detector->skipped += count;
	outage_skip(&detector->outage, (double)detector->skipped / detector->rate_hz,
	            isnan(detector->last_sample));
}

static bool is_repeat(double sample, double last)
{
	return sample == last || (isnan(last) && !isfinite(sample));
}

static bool is_idle(const struct detector *detector)
{
	return detector->repeats == detector->most_repeats;
}

/* Takes one sample or more, but too few to repeat once too often. */
static void take_samples(struct detector *detector, const double *samples, size_t count)
{
	const double last = isfinite(samples[count - 1]) ? samples[count - 1] : NAN;
	size_t run = 1;

	while (run < count && is_repeat(samples[count - 1 - run], last))
		run++;
	detector->repeats = run == count && is_repeat(detector->last_sample, last)
	                        ? detector->repeats + run
	                        : run - 1;
	detector->last_sample = last;
	opening_take(&detector->opening, samples, count);
	resample_feed(detector->resampler, samples, count);
}

void detector_feed(struct detector *detector, const double *samples, size_t count)
{
	detector->samples += count;
	for (size_t done = 0, taken; done < count; done += taken) {
		const uint64_t room =
		    is_idle(detector) ? 1 : detector->most_repeats - detector->repeats;

		taken = 0;
		while (is_idle(detector) && done + taken < count &&
		       is_repeat(samples[done + taken], detector->last_sample))
			taken++;
		if (taken > 0) {
			skip_repeats(detector, taken);
			continue;
		}
		taken = count - done < room ? count - done : (size_t)room;
		take_samples(detector, samples + done, taken);
	}
}

void detector_skip(struct detector *detector, uint64_t count)
{
	const double missing = NAN;

	for (; count > 0 && !(is_idle(detector) && isnan(detector->last_sample)); count--)
		detector_feed(detector, &missing, 1);
	detector->samples += count;
	if (count > 0)
		skip_repeats(detector, count);
}

bool detector_rate_suspect(const struct detector *detector)
{
	return tempo_is_slow(&detector->tempo);
}

static enum detector_fault find_fault(const struct detector *detector, double seconds,
                                      enum detector_fault prevailing)
{
	if (detector->outage.beats > 0)
		return DETECTOR_READABLE;
	if (seconds < DETECTOR_SHORTEST_SECONDS)
		return DETECTOR_TOO_SHORT;
	if (prevailing != DETECTOR_MISSING && opening_is_hum(&detector->opening, detector->rate_hz))
		return DETECTOR_HUM;
	return prevailing;
}

/* What follows the end is a gap, as in training. */
static void flush(struct detector *detector, bool is_long_enough)
{
	const double missing = NAN;
	const double fed = (double)(detector->samples - detector->skipped);
	const int64_t end_tick = (int64_t)(fed * TICKS_PER_SECOND / detector->rate_hz + 1e-6);

	detector->end_tick = end_tick;
	while (is_long_enough && detector->trace.blocks * BLOCK_TICKS <= end_tick + BLOCK_TICKS)
		resample_feed(detector->resampler, &missing, 1);
	while (is_long_enough && pick_horizon(&detector->pick) <= end_tick + REFINE_REACH_TICKS)
		take_block(detector, &(struct block){.missing = UINT64_MAX});
	report_beats(detector, INFINITY);
}

struct detector_summary detector_finish(struct detector *detector)
{
	const double seconds = (double)detector->samples / detector->rate_hz;

	flush(detector, seconds >= DETECTOR_SHORTEST_SECONDS);

	const struct detector_stretch last = outage_finish(&detector->outage, seconds);
	const double beats = (double)detector->outage.beats;

	report_stretch(detector, &last);
	return (struct detector_summary){
	    .fault = find_fault(detector, seconds, last.fault),
	    .qrs_seconds =
	        beats > 0 ? qrs_widths * detector->width_ticks / TICKS_PER_SECOND / beats : NAN,
	    .rate_suspect = detector_rate_suspect(detector),
	    .too_fast = detector->tempo.too_fast,
	    .out_of_range = opening_is_out_of_range(&detector->opening, detector->rate_hz)};
}

void detector_free(struct detector *detector)
{
	if (detector != NULL)
		free(detector->resampler);
	free(detector);
}
