#include "guess.h"

#include "quad.h"

#include <math.h>

/* The first guess takes peaks of about this share of the second highest, which no one spike sets.
 */
static const float first_share = 0.75f;
/* Two intervals that differ by less than about this share are regular, which adds evidence. */
static const float regular_spread = 0.1f;
static const float regular_evidence = 1.5f;
/* Spikes are beats only when as regular and as alike as a pacemaker's, which chance seldom is. */
static const float spike_regularity = 0.4f;
static const float spike_likeness = 0.9f;
/* A steady tone is alike and regular, but hardly stands above its own floor. */
static const float tone_contrast = 1.3f;
/* A converter's last bit flickers by one step, and a beat must swing further. */
static const float least_swing_quanta = 2.0f;
/* The evidence that a new pulse needs: two flawless beats, or many fair ones. */
static const float new_pulse_evidence = 9.0f;
/* A beat is compared with so many on each side. */
enum { NEIGHBOURS = 4 };

/* The highest peak that is no step and no part of `except`.  Either may be NULL. */
static const struct peak *highest(const struct peaks *peaks, int first, const struct peak *except,
                                  const struct envelope *envelope)
{
	const struct peak *best = NULL;

	for (const struct peak *peak = peaks->peak + first; peak < peaks->peak + peaks->count;
	     peak++)
		if ((best == NULL || peak->height.mixed > best->height.mixed) &&
		    (except == NULL || !peak_is_near(peak, except)) &&
		    !peak_is_step(peak, envelope))
			best = peak;
	return best;
}

static void forget_matches(struct peaks *peaks)
{
	for (int i = 0; i < peaks->count; i++)
		peaks->peak[i].match = (struct match){0};
}

/* The chain has two beats or more. */
static void learn(struct heart *heart, const struct chain *chain, struct peaks *peaks,
                  const struct envelope *envelope)
{
	*heart = (struct heart){.surprise = 0.5f};
	forget_matches(peaks);
	for (int i = 0; i < chain->count; i++)
		shapes_learn(&heart->shapes, chain->beat[i], envelope, 1 / (float)(i + 1));
	forget_matches(peaks);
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
                     float resolution)
{
	return beat->height.mixed < tone_contrast * beat->floor.mixed ||
	       peak_is_step(beat, envelope) || peak_is_wave(beat, envelope) ||
	       peak_swing(beat, envelope) < least_swing_quanta * resolution ||
	       (!paced && peak_is_spike(beat, envelope));
}

static float weigh(const struct chain *chain, struct heart *heart, const struct envelope *envelope,
                   float resolution)
{
	bool paced = is_paced(chain, envelope), waves = chain_waves(chain, envelope) > 3;
	float sum = 0;

	for (int i = 0; i < chain->count; i++) {
		struct peak *beat = chain->beat[i];
		float likeness = likeness_to_others(chain, i, envelope);
		float evidence = chain_evidence(beat, likeness, 0) +
		                 regular_evidence * regularity(chain, i) - 0.5f;

		/* Bursts of noise can be as high and as even as beats, but they are not alike. */
		if (!waves)
			evidence =
			    lesser(evidence, greater(0, 3 * log2f(0.1f / (1.02f - likeness))));
		sum +=
		    is_fault(beat, paced, envelope, resolution) ? lesser(evidence, -1) : evidence;
		recent_add(&heart->distortion, sqrtf(1 - square(likeness)));
	}
	return sum;
}

void guess_heart(struct heart *heart, struct peaks *peaks, int first,
                 const struct envelope *envelope, float resolution)
{
	const struct peak *model =
	    highest(peaks, first, highest(peaks, first, NULL, envelope), envelope);
	struct chain chain;

	if (model == NULL)
		return;
	/* At first only height counts, and not that in the low band, where T waves are tall. */
	struct heart guess = {.noise_peak = {first_share * model->height.mixed, INFINITY}};

	recent_add(&guess.height, model->height.mixed);
	recent_add(&guess.low_height, model->height.low);
	forget_matches(peaks);
	chain_choose(&chain, peaks, first, NULL, &guess, envelope);
	for (int round = 0; round < 2 && chain.count >= 2; round++) {
		learn(&guess, &chain, peaks, envelope);
		/* The rhythm waits a round, or it would keep out the wide beats of a bigeminy. */
		if (round == 0)
			guess.interval = (struct recent){0};
		chain_choose(&chain, peaks, first, NULL, &guess, envelope);
	}
	forget_matches(peaks);
	if (chain.count >= 2 && weigh(&chain, &guess, envelope, resolution) > new_pulse_evidence)
		*heart = guess;
}

bool guess_confirm(struct heart *heart, const struct chain *found, struct peaks *peaks,
                   const struct envelope *envelope, float resolution)
{
	bool waves = chain_waves(found, envelope) > 5;
	int faults = 0;

	for (int i = 0; i < found->count; i++) {
		const struct peak *beat = found->beat[i];
		/* Beats that stand so far out of the noise would be alike. */
		bool burst = !waves && beat->height.mixed > 5 * beat->floor.mixed &&
		             likeness_to_others(found, i, envelope) < 0.8f;

		faults += burst ||
		          is_fault(beat, waves || is_paced(found, envelope), envelope, resolution);
	}
	if (found->count < 2 || faults > found->count / 2)
		return false;
	for (int i = 0; i < peaks->count; i++)
		peaks->peak[i].found = false;
	for (int i = 0; i < found->count; i++)
		found->beat[i]->found = true;
	if (heart->height.median == 0)
		learn(heart, found, peaks, envelope);
	return true;
}
