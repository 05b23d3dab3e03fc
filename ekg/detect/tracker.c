#include "tracker.h"

#include "quad.h"

#include <math.h>

/*
 * A peak is settled at least this long after it was found: time for a second beat at 30 bpm, and
 * with a round and the filters' delay, still within the promised latency.
 */
enum { LOOK_AHEAD_TICKS = 300, ROUND_TICKS = 2 * BLOCK_TICKS };

/* A peak this near the end is cut in two, and cannot be told from a jolt of the recorder. */
enum { CUT_TICKS = 3 };

/* The evidence that a new pulse needs: two flawless beats, or many fair ones. */
static const float new_pulse_evidence = 9.0f;
/* Chance gets a try with each round, so a long search needs up to this much more. */
static const float search_evidence = 6.0f;
static const float search_ticks = 500.0f;
/* Fair beats add up over about ten of them. */
static const float seed_memory = 0.9f;
/* A pulse of known shape needs less to be taken up again, but must start on a sound beat. */
static const float known_pulse_evidence = 2.5f;
/* A good past excuses little, or the first seconds of any noise would pass for beats. */
static const float most_trust = 0.5f;
/* Only beats with this much evidence say which bands the heart uses. */
static const float spectrum_evidence = 2.0f;
/* After so long without a beat, the pulse is lost. */
static const float lost_ticks = 400.0f;
/* A floor this high, as a share of the beats, can hide one. */
static const float masking_share = 0.4f;
/* Peaks this near a beat are part of it, and in the low band so is its T wave. */
static const float beat_ticks = 18.0f;
static const float t_wave_end_ticks = 40.0f;
/* A beat is ectopic when it is a fifth early, or of an odd shape. */
static const float premature_share = 0.8f;

void tracker_init(struct tracker *tracker, const struct detector_listener *listener)
{
	memset(tracker, 0, sizeof *tracker);
	envelope_init(&tracker->envelope);
	tracker->outage.listener = *listener;
	tracker->end_seconds = INFINITY;
}

static void lose(struct tracker *tracker)
{
	tracker->following = false;
	tracker->trust = -known_pulse_evidence;
}

/* Replaces the heart and the chain, if the pending peaks hold a convincing pulse of their own. */
static void try_seed(struct tracker *tracker, struct chain *chain, int64_t frontier)
{
	struct seed *seed = &tracker->seed;
	float searched = (float)(tracker->envelope.ticks - LOOK_AHEAD_TICKS - tracker->last.tick);
	float needed = new_pulse_evidence + search_evidence * (1 - bell(searched / search_ticks));

	seed_guess(seed, &tracker->peaks, &tracker->envelope, tracker->quantum);
	if (seed->chain.count == 0 || seed->chain.beat[0]->tick >= frontier)
		return;
	if (tracker->seed_trust + chain_prospect(&seed->chain, 0) < needed) {
		for (int i = 0; i < seed->chain.count && seed->chain.beat[i]->tick < frontier; i++)
			tracker->seed_trust = greater(0, seed_memory * tracker->seed_trust +
			                                     seed->chain.beat[i]->evidence);
		return;
	}
	tracker->heart = seed->heart;
	tracker->peaks = seed->peaks;
	chain->count = seed->chain.count;
	for (int i = 0; i < chain->count; i++)
		chain->beat[i] = tracker->peaks.peak + (seed->chain.beat[i] - seed->peaks.peak);
	lose(tracker);
}

static void accept(struct tracker *tracker, struct peak *peak)
{
	struct heart *heart = &tracker->heart;
	float interval = (float)(peak->tick - tracker->last.tick), usual = heart->interval.median;

	shapes_match(&heart->shapes, peak, &tracker->envelope);
	bool odd = shapes_is_odd(&heart->shapes, peak);
	struct shape *shape = heart_learn_beat(heart, peak, &tracker->envelope);
	struct apex apex = peak_apex(peak, &tracker->envelope, &shape->polarity);
	struct detector_beat beat = {
	    .seconds = apex.tick / TICKS_PER_SECOND,
	    .ectopic = odd || (tracker->following && interval < premature_share * usual)};
	int64_t reported = tracker->outage.beats;

	if (peak->evidence > spectrum_evidence)
		envelope_learn(&tracker->envelope, peak->energy);
	if (tracker->following)
		heart_learn_interval(heart, interval, tracker->clutter);
	if (beat.seconds >= 0 && beat.seconds < tracker->end_seconds &&
	    outage_beat(&tracker->outage, beat, usual / TICKS_PER_SECOND)) {
		tracker->interval_seconds += interval / TICKS_PER_SECOND;
		tracker->intervals++;
	}
	if (tracker->outage.beats > reported)
		tracker->width_seconds += apex.width_ticks / TICKS_PER_SECOND;
	tracker->last = *peak;
	tracker->clutter = (struct heights){0};
	tracker->trust = lesser(tracker->trust + peak->evidence, most_trust);
	if (!tracker->following)
		tracker->trust = greater(tracker->trust, 0);
	tracker->following = true;
	tracker->seed_trust = 0;
}

/* A weak beat is accepted when those after it make up for it. */
static void judge(struct tracker *tracker, const struct chain *chain, int at)
{
	struct peak *beat = chain->beat[at];
	bool too_soon = tracker->last.height.mixed > 0 &&
	                heart_interval_odds(&tracker->heart, &tracker->last, beat) == 0;

	if (tracker->trust + chain_prospect(chain, at) >= 0 &&
	    (tracker->following ||
	     (beat->evidence > 0 && !peak_is_step(beat, &tracker->envelope))) &&
	    !too_soon) {
		accept(tracker, beat);
	} else {
		lose(tracker);
		tracker->outage.tally.doubted = true;
	}
}

static void note_clutter(struct tracker *tracker, const struct peak *peak,
                         const struct peak *next_beat)
{
	float since = (float)(peak->tick - tracker->last.tick);

	if (since < beat_ticks ||
	    (next_beat != NULL && (float)(next_beat->tick - peak->tick) < beat_ticks))
		return;
	tracker->clutter.mixed = greater(tracker->clutter.mixed, peak->height.mixed);
	if (since > t_wave_end_ticks)
		tracker->clutter.low = greater(tracker->clutter.low, peak->height.low);
}

static void plot(struct tracker *tracker, int64_t frontier)
{
	const struct detector_listener *listener = &tracker->outage.listener;
	const struct envelope *envelope = &tracker->envelope;

	for (; listener->point != NULL && tracker->plotted < frontier; tracker->plotted++) {
		int64_t tick = tracker->plotted;
		struct detector_point point = {
		    (double)tick / TICKS_PER_SECOND,
		    sqrtf(envelope->power[tick - envelope->origin]),
		    heart_threshold(&tracker->heart, envelope_floor(envelope, tick).mixed)};

		listener->point(listener->context, &point);
	}
}

/* Decides on all peaks before the frontier. */
static void settle(struct tracker *tracker, int64_t frontier)
{
	struct peaks *peaks = &tracker->peaks;
	struct chain chain;
	int settled = 0;

	chain.count = 0;
	if (tracker->heart.height.median > 0)
		chain_choose(&chain, peaks, tracker->last.height.mixed > 0 ? &tracker->last : NULL,
		             &tracker->heart, &tracker->envelope);
	if (tracker->trust + chain_prospect(&chain, 0) < 0 || heart_is_outshone(&tracker->heart))
		try_seed(tracker, &chain, frontier);
	for (int next = 0; settled < peaks->count && peaks->peak[settled].tick < frontier;
	     settled++) {
		const struct peak *peak = &peaks->peak[settled];
		const struct peak *beat = next < chain.count ? chain.beat[next] : NULL;

		if ((float)(peak->tick - tracker->last.tick) > lost_ticks && tracker->following)
			lose(tracker);
		if (peak == beat)
			judge(tracker, &chain, next++);
		else
			note_clutter(tracker, peak, beat);
	}
	peaks_drop(peaks, settled);
	plot(tracker, frontier);
}

void tracker_take(void *context, const struct slope_block *block)
{
	struct tracker *tracker = context;
	struct envelope *envelope = &tracker->envelope;
	float level = tracker->heart.height.median;
	bool ending = isfinite(tracker->end_seconds);

	tracker->quantum = block->quantum;
	envelope_take(envelope, block, tracker->following ? level : 0);
	peaks_find(&tracker->peaks, envelope,
	           ending ? (int64_t)ceil(tracker->end_seconds * TICKS_PER_SECOND) - CUT_TICKS
	                  : INT64_MAX);
	outage_take(&tracker->outage, block,
	            level > 0 && envelope_floor(envelope, envelope->ticks - BLOCK_TICKS / 2).mixed >
	                             masking_share * level);

	int64_t frontier = envelope->ticks - PEAK_DELAY - LOOK_AHEAD_TICKS;

	if (frontier > 0 && !ending && envelope->ticks % ROUND_TICKS == BLOCK_TICKS) {
		settle(tracker, frontier);
		/* An apex may lie a little before its peak. */
		outage_advance(&tracker->outage, frontier - BAND_REACH);
	}
}

void tracker_finish(struct tracker *tracker, struct slope *slope, double end_seconds)
{
	int64_t end = (int64_t)ceil(end_seconds * TICKS_PER_SECOND);

	tracker->end_seconds = end_seconds;
	while (tracker->envelope.ticks - PEAK_DELAY < end)
		slope_pad(slope);
	if (end_seconds < DETECTOR_SHORTEST_SECONDS)
		tracker->peaks.count = 0;
	settle(tracker, end);
	outage_finish(&tracker->outage, end_seconds,
	              tracker->heart.interval.median / TICKS_PER_SECOND);
}
