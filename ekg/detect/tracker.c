#include "tracker.h"

#include <math.h>

enum {
	/* Time for a second beat at 30 bpm, and with a round and the filters still under 5 s. */
	LOOK_AHEAD_TICKS = 300,
	ROUND_TICKS = 2 * BLOCK_TICKS,
	/* A doubtful peak is given up after this long. */
	HINDSIGHT_TICKS = DETECTOR_HINDSIGHT_SECONDS * TICKS_PER_SECOND - 2 * ROUND_TICKS,
	/* After so long without a beat, the pulse is lost. */
	LOST_TICKS = 400,
	/* The search wants this much signal, but makes do with less between two good stretches. */
	SEARCH_TICKS = 1000,
	LEAST_SEARCH_TICKS = 200,
	/* A peak this near the end is cut in two, and cannot be told from a jolt. */
	CUT_TICKS = 3,
	/* Peaks this near a beat are part of it, and in the low band so is its T wave. */
	BEAT_TICKS = 18,
	T_WAVE_END_TICKS = 40,
};

/* Amounts of evidence, as chain.h counts it: noise seldom gives the first, and never the second. */
static const float fair_evidence = 2.0f;
static const float clear_evidence = 4.0f;
/* A floor this high, as a share of the beats, can hide one. */
static const float masking_share = 0.4f;

static void choose(struct tracker *tracker, struct chain *chain)
{
	chain_choose(chain, &tracker->peaks, 0, tracker->outage.beats > 0 ? &tracker->last : NULL,
	             &tracker->heart);
}

/* Starts afresh if the last seconds hold no good beats of the known heart, but those of another. */
static void try_guess(struct tracker *tracker, struct chain *chain)
{
	int64_t since = tracker->envelope.ticks - PEAK_DELAY - LOOK_AHEAD_TICKS - ROUND_TICKS;
	int first = 0;

	for (int i = 0; i < chain->count && tracker->heart.outdone < RECENT; i++)
		if (chain->beat[i]->tick >= since && chain_outlook(chain, i) > clear_evidence)
			return;
	while (first < tracker->peaks.count && tracker->peaks.peak[first].tick < since)
		first++;
	guess_heart(&tracker->heart, &tracker->peaks, first, tracker->searches);
	choose(tracker, chain);
}

/* The lesser evidence of a beat and the next. */
static float pair_evidence(const struct chain *chain, int at)
{
	return at + 1 < chain->count
	           ? lesser(chain->beat[at]->evidence, chain->beat[at + 1]->evidence)
	           : -INFINITY;
}

/* Whether a beat comes soon enough after the last to carry on its pulse. */
static bool follows(const struct tracker *tracker, const struct peak *beat)
{
	return tracker->outage.beats > 0 && beat->tick - tracker->last.tick <= LOST_TICKS;
}

/*
 * A weak beat passes when those after it make up for it.  But a signal that was clear must stay so,
 * or come back with two fair beats, lest the edges of a burst of noise pass for beats.
 */
static bool is_credible(const struct tracker *tracker, const struct chain *chain, int at,
                        bool following)
{
	const struct peak *beat = chain->beat[at];
	bool was_clear =
	    tracker->clear_tick > 0 && tracker->last.tick < tracker->clear_tick + LOOK_AHEAD_TICKS;
	bool strict = following
	                  ? was_clear && beat->tick + LEAST_SEARCH_TICKS < tracker->end_tick
	                  : was_clear || (tracker->outage.beats == 0 && beat->tick > LOST_TICKS);
	bool sound = following || (strict ? pair_evidence(chain, at) > fair_evidence
	                                  : beat->evidence > fair_evidence / 2);

	return beat->found ||
	       (sound && chain_outlook(chain, at) > (following && !strict ? 0 : clear_evidence));
}

/*
 * Calls on the search if the chain has doubtful beats, or none, before its next clear ones.  It is
 * slow, so it runs in every other round, and when the doubtful beats are about to be passed over.
 */
static void try_search(struct tracker *tracker, struct chain *chain, int64_t frontier)
{
	int64_t now = tracker->envelope.ticks, to = now - PEAK_DELAY;
	int64_t from = tracker->clear_tick > 0 ? tracker->clear_tick + T_WAVE_END_TICKS : 0;
	bool doubt = chain->count == 0 || chain->beat[0]->tick - tracker->last.tick > LOST_TICKS;
	bool last_chance = tracker->end_tick < INT64_MAX;

	from = from > now - HINDSIGHT_TICKS ? from : now - HINDSIGHT_TICKS;
	to = last_chance ? frontier : to;
	for (int i = 0; i < chain->count; i++) {
		bool due = chain->beat[i]->tick < frontier;

		if (pair_evidence(chain, i) > clear_evidence) {
			to = chain->beat[i]->tick - BEAT_TICKS;
			last_chance |= due;
			break;
		}
		if (!due)
			continue;
		bool credible = is_credible(tracker, chain, i,
		                            !doubt && (i > 0 || follows(tracker, chain->beat[0])));

		last_chance |= doubt && credible;
		doubt |= !credible;
	}
	if (!doubt || to - from < (last_chance ? LEAST_SEARCH_TICKS : SEARCH_TICKS) ||
	    (!last_chance && now / ROUND_TICKS % 2 == 1))
		return;
	if (guess_by_search(&tracker->heart, &tracker->peaks, &tracker->envelope, from, to,
	                    ++tracker->searches))
		choose(tracker, chain);
}

/* Takes note of the interval that ends in a pending peak, and of the other peaks in it. */
static void learn_interval(struct tracker *tracker, const struct peak *beat)
{
	const struct peak *last = &tracker->last;
	struct heights highest = {0};
	bool halved = false;

	for (const struct peak *peak = tracker->peaks.peak; peak < beat; peak++) {
		int64_t since = peak->tick - last->tick;

		/* Only the refractory period can have kept out a peak so like the beats. */
		halved |= since > BEAT_TICKS / 2 && since < SHAPE_TICKS &&
		          peak->match.likeness > 0.9f &&
		          peak->height.mixed > 0.7f * beat->height.mixed;
		tracker->outage.tally.doubted |=
		    peak->floor.mixed > masking_share * beat->height.mixed;
		if (since < BEAT_TICKS || beat->tick - peak->tick < BEAT_TICKS)
			continue;
		highest.mixed = greater(highest.mixed, peak->height.mixed);
		if (since > T_WAVE_END_TICKS)
			highest.low = greater(highest.low, peak->height.low);
	}
	if (tracker->halved < RECENT)
		tracker->halved = halved ? tracker->halved + 1 : 0;
	heart_learn_interval(&tracker->heart, (float)(beat->tick - last->tick), highest);
}

static void accept(struct tracker *tracker, const struct chain *chain, int at, bool following)
{
	struct peak *peak = chain->beat[at];
	double usual_seconds = tracker->heart.interval.median / TICKS_PER_SECOND;
	double since_seconds = tracker->outage.last_seconds;
	struct shape *shape = heart_learn_beat(&tracker->heart, peak);
	struct apex apex = peak_apex(peak, &shape->polarity);
	float before = following ? (float)(apex.tick - since_seconds * TICKS_PER_SECOND) : 0;
	struct detector_beat beat = {
	    .seconds = apex.tick / TICKS_PER_SECOND,
	    .ectopic = ectopic_judge(&tracker->ectopic, chain, at, apex.tick, before)};

	if (peak->evidence > fair_evidence)
		envelope_learn(&tracker->envelope, peak->energy);
	if (following)
		learn_interval(tracker, peak);
	if (beat.seconds >= 0 && apex.tick < (double)(tracker->end_tick - 1) &&
	    outage_beat(&tracker->outage, beat, usual_seconds)) {
		tracker->interval_seconds += beat.seconds - since_seconds;
		tracker->intervals++;
	}
	tracker->width_seconds += apex.width_ticks / TICKS_PER_SECOND;
	if (lesser(peak->evidence, tracker->last.evidence) > clear_evidence)
		tracker->clear_tick = peak->tick;
	tracker->last = *peak;
	tracker->searches = 0;
}

static void plot(struct tracker *tracker, int64_t end)
{
	const struct detector_listener *listener = &tracker->outage.listener;
	const struct envelope *envelope = &tracker->envelope;

	for (; listener->point != NULL && tracker->plotted < end; tracker->plotted++) {
		int64_t tick = tracker->plotted;
		struct detector_point point = {
		    (double)tick / TICKS_PER_SECOND,
		    sqrtf(envelope->power[tick - envelope->origin]),
		    sqrtf(heart_squared_threshold(&tracker->heart,
		                                  envelope_floor(envelope, tick).mixed))};

		listener->point(listener->context, &point);
	}
}

/* Reports the credible beats before the frontier, and gives up all else before `oldest`. */
static void settle(struct tracker *tracker, int64_t frontier, int64_t oldest)
{
	struct peaks *peaks = &tracker->peaks;
	struct outage_tally *tally = &tracker->outage.tally;
	struct chain chain;
	bool doubt = tally->doubted;
	int settled = 0;

	choose(tracker, &chain);
	try_guess(tracker, &chain);
	if (!tracker->hasty)
		try_search(tracker, &chain, frontier);
	for (int i = 0; i < chain.count && chain.beat[i]->tick < frontier; i++) {
		bool following = !doubt && follows(tracker, chain.beat[i]);

		if (is_credible(tracker, &chain, i, following)) {
			tally->doubted = doubt;
			accept(tracker, &chain, i, following);
			doubt = false;
		} else {
			tally->doubted |= chain.beat[i]->tick < oldest;
			doubt = true;
		}
	}
	if (tracker->outage.beats > 0 && tracker->last.tick >= oldest)
		oldest = tracker->last.tick + 1;
	while (settled < peaks->count && peaks->peak[settled].tick < oldest)
		settled++;
	peaks->count -= settled;
	memmove(peaks->peak, peaks->peak + settled, sizeof *peaks->peak * (size_t)peaks->count);
	plot(tracker, oldest);
	/* An apex may lie a little before its peak. */
	outage_advance(&tracker->outage, oldest - BAND_REACH);
}

void tracker_take(void *context, const struct slope_block *block)
{
	struct tracker *tracker = context;
	struct envelope *envelope = &tracker->envelope;

	envelope_take(envelope, block, tracker->heart.height.median);
	peaks_find(&tracker->peaks, envelope, tracker->end_tick - CUT_TICKS);
	outage_take(&tracker->outage, block);

	int64_t frontier = envelope->ticks - PEAK_DELAY - LOOK_AHEAD_TICKS;

	if (frontier > 0 && tracker->end_tick == INT64_MAX &&
	    envelope->ticks % ROUND_TICKS == BLOCK_TICKS)
		settle(tracker, frontier, envelope->ticks - HINDSIGHT_TICKS);
}

void tracker_finish(struct tracker *tracker, struct slope *slope, double end_seconds)
{
	int64_t end = tracker->end_tick = (int64_t)ceil(end_seconds * TICKS_PER_SECOND);

	while (tracker->envelope.ticks - BLOCK_TICKS < end)
		slope_feed(slope, &(double){NAN}, 1);
	if (end_seconds < DETECTOR_SHORTEST_SECONDS)
		tracker->peaks.count = 0;
	settle(tracker, end, end);
	outage_finish(&tracker->outage, end_seconds,
	              tracker->heart.interval.median / TICKS_PER_SECOND);
}
