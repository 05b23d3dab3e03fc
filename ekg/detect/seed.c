#include "seed.h"

#include "quad.h"

#include <math.h>
#include <stdlib.h>

/* The first guess takes peaks above this share of the second highest, which no one spike sets. */
static const float first_share = 0.4f;
/* Peaks nearer than this are one event. */
static const float event_ticks = 22.0f;
/* Two intervals that differ by less than about this share are regular, which adds evidence. */
static const float regular_spread = 0.08f;
static const float regular_evidence = 1.5f;
/* Spikes are beats only at a regularity that chance seldom gives, as a pacemaker's. */
static const float spike_regularity = 0.8f;
/* Each beat's best likeness among several flatters it by about this much evidence. */
static const float flattery = 0.5f;
/* A steady tone is alike and regular, but does not stand above its own floor. */
static const float tone_contrast = 1.2f;
/* A converter's last bit flickers by one step, and a beat must swing further. */
static const float least_swing_quanta = 2.0f;
/* A beat is compared with so many on each side. */
enum { NEIGHBOURS = 4 };

static bool are_one_event(const struct peak *one, const struct peak *other)
{
	return (float)llabs(one->tick - other->tick) < event_ticks;
}

/* The highest peak that is no step and no part of `except`, which may be NULL, as may the result.
 */
static const struct peak *highest(const struct peaks *peaks, const struct peak *except,
                                  const struct envelope *envelope)
{
	const struct peak *best = NULL;

	for (const struct peak *peak = peaks->peak; peak < peaks->peak + peaks->count; peak++)
		if ((best == NULL || peak->height.mixed > best->height.mixed) &&
		    (except == NULL || !are_one_event(peak, except)) &&
		    !peak_is_step(peak, envelope))
			best = peak;
	return best;
}

/* With no shapes and no rhythm, the clutter stands in for a high threshold. */
static void choose_by_height(struct seed *seed, const struct peak *model,
                             const struct envelope *envelope)
{
	struct heart vague = {.clutter = {2 * first_share * model->height.mixed,
	                                  2 * first_share * model->height.low}};

	recent_add(&vague.height, model->height.mixed);
	recent_add(&vague.low_height, model->height.low);
	chain_choose(&seed->chain, &seed->peaks, NULL, &vague, envelope);
}

static void learn(struct heart *heart, const struct chain *chain, const struct envelope *envelope)
{
	*heart = (struct heart){.surprise = 0.5f};
	for (int i = 0; i < chain->count; i++)
		shapes_learn(&heart->shapes, chain->beat[i], envelope, 1 / (float)(i + 1));
	for (int i = 0; i < RECENT; i++) {
		struct peak *const *pair = chain->beat + i % (chain->count - 1);

		recent_add(&heart->height, chain->beat[i % chain->count]->height.mixed);
		recent_add(&heart->low_height, chain->beat[i % chain->count]->height.low);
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
		float ratio = chain->beat[i]->height.mixed / beat->height.mixed;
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

static bool is_fault(const struct peak *beat, float regular, const struct envelope *envelope,
                     float quantum)
{
	return beat->height.mixed < tone_contrast * beat->floor.mixed ||
	       peak_is_step(beat, envelope) ||
	       peak_swing(beat, envelope) < least_swing_quanta * quantum ||
	       (regular < spike_regularity && peak_is_spike(beat, envelope));
}

static void weigh(struct seed *seed, const struct envelope *envelope, float quantum)
{
	for (int i = 0; i < seed->chain.count; i++) {
		struct peak *beat = seed->chain.beat[i];
		float likeness = likeness_to_others(&seed->chain, i, envelope);
		float regular = regularity(&seed->chain, i);

		beat->evidence =
		    chain_evidence(beat, likeness, 0) + regular_evidence * regular - flattery;
		if (is_fault(beat, regular, envelope, quantum))
			beat->evidence = lesser(beat->evidence, -1);
		recent_add(&seed->heart.distortion, sqrtf(1 - square(likeness)));
	}
}

static void forget_matches(struct peaks *peaks)
{
	for (int i = 0; i < peaks->count; i++)
		peaks->peak[i].match = (struct match){0};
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
	if (seed->chain.count < 2) {
		seed->chain.count = 0;
		return;
	}
	learn(&seed->heart, &seed->chain, envelope);
	forget_matches(&seed->peaks);
	chain_choose(&seed->chain, &seed->peaks, NULL, &seed->heart, envelope);
	weigh(seed, envelope, quantum);
}
