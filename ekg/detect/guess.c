/*
 * The first picture of a heart: at the start, or when the old one no longer fits.  With no past to
 * go by, the beats must vouch for each other, and must not be what a fault of the recorder makes.
 */
#include "chain.h"

#include <math.h>
#include <stdlib.h>

/* The first pass takes peaks of this share of the second highest, which no one spike sets. */
static const float first_share = 0.75f;
/* The evidence that a new pulse needs: two flawless beats, or many fair ones. */
static const float new_pulse_evidence = 9.0f;
/* Each beat's best likeness among several overstates its evidence by about this much. */
static const float bias_evidence = 0.5f;
/* A steady pace adds this much, which fast beats need, because they raise their own floor. */
static const float steady_evidence = 2.0f;
/* Beats that stand this high over the floor are at least this alike; bursts of noise are not. */
static const float loud_contrast = 5.0f;
static const float loud_likeness = 0.8f;
/* P and T waves count from this many standard deviations on; more after each failed search. */
static const float least_waves = 4.5f;
/* A beat is compared with so many on each side. */
enum { NEIGHBOURS = 4 };

/* The highest peak that is no fault and no part of `except`.  Either may be NULL. */
static const struct peak *highest(const struct peaks *peaks, int first, const struct peak *except)
{
	const struct peak *best = NULL;

	for (const struct peak *peak = peaks->peak + first; peak < peaks->peak + peaks->count;
	     peak++)
		if ((best == NULL || peak->height.mixed > best->height.mixed) &&
		    (except == NULL || llabs(peak->tick - except->tick) > SHAPE_TICKS) &&
		    !peak_is_fault(peak, true))
			best = peak;
	return best;
}

static void forget_matches(struct peaks *peaks)
{
	for (int i = 0; i < peaks->count; i++)
		peaks->peak[i].match = (struct match){0};
}

/* The chain has two beats or more. */
static void learn(struct heart *heart, const struct chain *chain, struct peaks *peaks)
{
	*heart = (struct heart){.irregularity = 0.5f};
	forget_matches(peaks);
	for (int i = 0; i < chain->count; i++)
		shapes_learn(&heart->shapes, chain->beat[i], 1 / (float)(i + 1));
	forget_matches(peaks);
	for (int i = 0; i < RECENT; i++) {
		struct peak *beat = chain->beat[i % chain->count];
		struct peak *const *pair = chain->beat + i % (chain->count - 1);

		shapes_match(&heart->shapes, beat);
		recent_add(&heart->height, beat->height.mixed);
		recent_add(&heart->low_height, beat->height.low);
		recent_add(&heart->distortion, sqrtf(1 - square(beat->match.likeness)));
		recent_add(&heart->interval, (float)(pair[1]->tick - pair[0]->tick));
	}
}

/* Likeness in shape and size to the most similar neighbour; among many, to the two most similar. */
static float likeness_to_others(const struct chain *chain, int at)
{
	const struct peak *beat = chain->beat[at];
	float best = 0, second = 0;

	for (int i = at > NEIGHBOURS ? at - NEIGHBOURS : 0;
	     i < chain->count && i <= at + NEIGHBOURS; i++) {
		if (i == at)
			continue;
		float ratio = chain->beat[i]->steepness / beat->steepness;
		float likeness = shape_likeness(beat, chain->beat[i]) * 2 / (ratio + 1 / ratio);

		second = greater(second, lesser(likeness, best));
		best = greater(best, likeness);
	}
	return lesser(chain->count > NEIGHBOURS ? second : best, 1);
}

static float weigh(const struct chain *chain, const struct heart *heart, int searches)
{
	/* Three beats cannot stand as far above chance as many. */
	float least = middle_of(3, (float)chain->count, least_waves) + logf((float)searches + 1);
	bool waves = chain_waves(chain) > least;
	float sum = 0, steady = square(heart_expects(heart, heart->interval.median));

	for (int i = 0; i < chain->count; i++) {
		float likeness = likeness_to_others(chain, i);
		float evidence = chain_evidence(chain->beat[i], likeness) - bias_evidence +
		                 steady_evidence * steady;

		/* Bursts can be as high as beats, so without waves only a likeness over 0.92
		 * counts. */
		if (!waves)
			evidence =
			    lesser(evidence, greater(0, 3 * log2f(0.1f / (1.02f - likeness))));
		sum += peak_is_fault(chain->beat[i], waves) ? lesser(evidence, -1) : evidence;
	}
	return sum;
}

void guess_heart(struct heart *heart, struct peaks *peaks, int first, int searches)
{
	const struct peak *model = highest(peaks, first, highest(peaks, first, NULL));
	struct chain chain;

	if (model == NULL)
		return;
	/* At first only height counts, and not that in the low band, where T waves are tall. */
	struct heart guess = {.noise_peak = {first_share * model->height.mixed, INFINITY}};

	recent_add(&guess.height, model->height.mixed);
	recent_add(&guess.low_height, model->height.low);
	forget_matches(peaks);
	chain_choose(&chain, peaks, first, NULL, &guess);
	for (int round = 0; round < 2 && chain.count >= 2; round++) {
		learn(&guess, &chain, peaks);
		/* The rhythm waits a round, or it would keep out the wide beats of a bigeminy. */
		if (round == 0)
			guess.interval = (struct recent){0};
		chain_choose(&chain, peaks, first, NULL, &guess);
	}
	forget_matches(peaks);
	if (chain.count >= 2 && weigh(&chain, &guess, searches) > new_pulse_evidence)
		*heart = guess;
}

bool guess_by_search(struct heart *heart, struct peaks *peaks, const struct envelope *envelope,
                     int64_t from, int64_t to, int nth)
{
	struct chain chain;
	bool sure = search_pulse(&chain, peaks, envelope, from, to, nth);
	bool waves = chain_waves(&chain) > least_waves + logf((float)nth);
	int faults = 0;

	for (int i = 0; i < chain.count; i++) {
		const struct peak *beat = chain.beat[i];

		faults += peak_is_fault(beat, waves) ||
		          (!waves && beat->height.mixed > loud_contrast * beat->floor.mixed &&
		           likeness_to_others(&chain, i) < loud_likeness);
	}
	if (!(sure || waves) || chain.count < 2 || faults > chain.count / 2)
		return false;
	for (int i = 0; i < peaks->count; i++)
		peaks->peak[i].found = false;
	for (int i = 0; i < chain.count; i++)
		chain.beat[i]->found = true;
	if (heart->height.median == 0)
		learn(heart, &chain, peaks);
	return true;
}
