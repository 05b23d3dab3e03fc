#include "seed.h"

#include "quad.h"

#include <math.h>

/* The first guess takes the clutter for this share of the second highest peak, which no one spike
 * sets. */
static const float first_share = 0.75f;

/* Two intervals that differ by less than about this share are regular, which adds evidence. */
static const float regular_spread = 0.1f;
static const float regular_evidence = 1.5f;
/* Spikes are beats only when as regular and as alike as a pacemaker's, which chance seldom is. */
static const float spike_regularity = 0.4f;
static const float spike_likeness = 0.9f;
/* Each beat's best likeness among several flatters it by about this much evidence. */
static const float flattery = 0.5f;
/* A steady tone is alike and regular, but hardly stands above its own floor. */
static const float tone_contrast = 1.3f;
/* A converter's last bit flickers by one step, and a beat must swing further. */
static const float least_swing_quanta = 2.0f;
/* A beat is compared with so many on each side. */
enum { NEIGHBOURS = 4 };

/* The highest peak that is no step and no part of `except`, which may be NULL, as may the result.
 */
static const struct peak *highest(const struct peaks *peaks, const struct peak *except,
                                  const struct envelope *envelope)
{
	const struct peak *best = NULL;

	for (const struct peak *peak = peaks->peak; peak < peaks->peak + peaks->count; peak++)
		if ((best == NULL || peak->height.mixed > best->height.mixed) &&
		    (except == NULL || !peak_is_near(peak, except)) &&
		    !peak_is_step(peak, envelope))
			best = peak;
	return best;
}

/* With no shapes and no rhythm, the clutter stands in for a high threshold.  It also shuts
 * the low band, where a tall T wave could outdo its beat. */
static void choose_by_height(struct seed *seed, const struct peak *model,
                             const struct envelope *envelope)
{
	struct heart vague = {.clutter = {first_share * model->height.mixed, INFINITY}};

	recent_add(&vague.height, model->height.mixed);
	recent_add(&vague.low_height, model->height.low);
	chain_choose(&seed->chain, &seed->peaks, NULL, &vague, envelope);
}

static void forget_matches(struct peaks *peaks)
{
	for (int i = 0; i < peaks->count; i++)
		peaks->peak[i].match = (struct match){0};
}

static void learn(struct seed *seed, const struct envelope *envelope)
{
	const struct chain *chain = &seed->chain;
	struct heart *heart = &seed->heart;

	*heart = (struct heart){.surprise = 0.5f};
	forget_matches(&seed->peaks);
	for (int i = 0; i < chain->count; i++)
		shapes_learn(&heart->shapes, chain->beat[i], envelope, 1 / (float)(i + 1));
	forget_matches(&seed->peaks);
	for (int i = 0; i < RECENT; i++) {
		struct peak *beat = chain->beat[i % chain->count];
		struct peak *const *pair = chain->beat + i % (chain->count - 1);

		shapes_match(&heart->shapes, beat, envelope);
		recent_add(&heart->height, beat->height.mixed);
		recent_add(&heart->low_height, beat->height.low);
		recent_add(&heart->distortion, sqrtf(1 - square(beat->match.likeness)));
		recent_add(&heart->interval, (float)(pair[1]->tick - pair[0]->tick));
	}
}

/* Likeness in shape and size to the most similar neighbour; among many, to the two most similar. */
static float likeness_to_others(const struct chain *chain, int at, const struct envelope *envelope)
{
	const struct peak *beat = chain->beat[at];
	float best = 0, second = 0;

	for (int i = at > NEIGHBOURS ? at - NEIGHBOURS : 0;
	     i < chain->count && i <= at + NEIGHBOURS; i++) {
		if (i == at)
			continue;
		float ratio = chain->beat[i]->steepness / beat->steepness;
		float likeness =
		    shape_likeness(beat, chain->beat[i], envelope) * 2 / (ratio + 1 / ratio);

		second = greater(second, lesser(likeness, best));
		best = greater(best, likeness);
	}
	return lesser(chain->count > NEIGHBOURS ? second : best, 1);
}

static float regularity(const struct chain *chain, int at)
{
	if (chain->count < 3)
		return 0;
	struct peak *const *middle = chain->beat + (at == 0                  ? 1
	                                            : at == chain->count - 1 ? at - 1
	                                                                     : at);
	float before = (float)(middle[0]->tick - middle[-1]->tick),
	      after = (float)(middle[1]->tick - middle[0]->tick);

	return square(bell(2 * (after - before) / (after + before) / regular_spread));
}

static bool is_paced(const struct chain *chain, const struct envelope *envelope)
{
	int regular = 0;

	for (int i = 0; i < chain->count; i++)
		regular += regularity(chain, i) > spike_regularity &&
		           likeness_to_others(chain, i, envelope) > spike_likeness;
	return regular >= 4 && 4 * regular >= 3 * chain->count;
}

static bool is_fault(const struct peak *beat, bool paced, const struct envelope *envelope,
                     float quantum)
{
	return peak_is_step(beat, envelope) || peak_is_wave(beat, envelope) ||
	       peak_swing(beat, envelope) < least_swing_quanta * quantum ||
	       (!paced && peak_is_spike(beat, envelope));
}

static void weigh(struct seed *seed, const struct envelope *envelope, float quantum)
{
	bool paced = is_paced(&seed->chain, envelope);

	for (int i = 0; i < seed->chain.count; i++) {
		struct peak *beat = seed->chain.beat[i];
		float likeness = likeness_to_others(&seed->chain, i, envelope);
		float regular = regularity(&seed->chain, i);

		beat->evidence =
		    chain_evidence(beat, likeness, 0) + regular_evidence * regular - flattery -
		    fourth(fourth(tone_contrast * beat->floor.mixed / beat->height.mixed));
		if (is_fault(beat, paced, envelope, quantum))
			beat->evidence = lesser(beat->evidence, -1);
		recent_add(&seed->heart.distortion, sqrtf(1 - square(likeness)));
	}
}

/* Learns a heart from the chain, and lets it choose.  False if the chain is too short to learn. */
static bool choose_again(struct seed *seed, bool by_rhythm, const struct envelope *envelope)
{
	if (seed->chain.count < 2)
		return false;
	learn(seed, envelope);
	if (!by_rhythm)
		seed->heart.interval = (struct recent){0};
	chain_choose(&seed->chain, &seed->peaks, NULL, &seed->heart, envelope);
	return true;
}

void seed_guess(struct seed *seed, const struct peaks *peaks, const struct envelope *envelope,
                float quantum)
{
	const struct peak *model = highest(peaks, highest(peaks, NULL, envelope), envelope);

	seed->chain.count = 0;
	if (model == NULL)
		return;
	seed->peaks.count = peaks->count;
	memcpy(seed->peaks.peak, peaks->peak, sizeof *peaks->peak * (size_t)peaks->count);
	forget_matches(&seed->peaks);
	choose_by_height(seed, model, envelope);
	/* The rhythm waits a round: it would keep out the wide beats of a bigeminy for good. */
	if (choose_again(seed, false, envelope) && choose_again(seed, true, envelope))
		weigh(seed, envelope, quantum);
	else
		seed->chain.count = 0;
}
