#include "chain.h"

#include "quad.h"

#include <math.h>

/*
 * The best peaks that Gaussian noise offers stand about twice as high as its floor, and reach a
 * likeness of about 0.75.  Evidence counts the doublings by which a beat does better on each.
 */
static const float even_contrast = 2.5f;
static const float contrast_weight = 1.4f;
static const float even_unlikeness = 0.25f;
static const float regularity_weight = 0.7f;
/* Past these, better is not surer. */
static const float most_contrast = 20.0f;
static const float least_unlikeness = 0.02f;

/* Only so many earlier peaks can precede a beat; it bounds the work in noise. */
enum { PREDECESSORS = 24 };

float chain_evidence(const struct peak *beat, float likeness, float regularity)
{
	float contrast = lesser(beat->height.mixed / beat->floor.mixed, most_contrast);

	return contrast_weight * log2f(contrast / even_contrast) +
	       log2f(even_unlikeness / (1 - likeness + least_unlikeness)) +
	       regularity_weight * regularity;
}

static void weigh(struct chain *chain, const struct peak *last, const struct heart *heart)
{
	for (int i = 0; i < chain->count; last = chain->beat[i++]) {
		struct peak *beat = chain->beat[i];
		float regularity =
		    last == NULL ? 0 : heart_expects(heart, (float)(beat->tick - last->tick));

		beat->evidence = chain_evidence(beat, beat->match.likeness, regularity);
	}
}

/* Dynamic programming: the best chain that ends in a peak extends the best that ends before. */
void chain_choose(struct chain *chain, struct peaks *peaks, const struct peak *last,
                  const struct heart *heart, const struct envelope *envelope)
{
	struct link {
		struct peak *peak;
		const struct link *before;
		double odds;
		int length;
	} links[MOST_PEAKS], *end = links;
	const struct link none = {.odds = 1}, *best = &none;

	for (struct peak *peak = peaks->peak; peak < peaks->peak + peaks->count; peak++) {
		float own = heart_peak_odds(heart, peak, envelope);

		if (own == 0)
			continue;
		const struct link *before = &none;
		double odds = last == NULL ? 1 : heart_interval_odds(heart, last, peak);

		for (const struct link *link = end - links > PREDECESSORS ? end - PREDECESSORS
		                                                          : links;
		     link < end; link++) {
			double through = link->odds * heart_interval_odds(heart, link->peak, peak);

			if (through > odds) {
				odds = through;
				before = link;
			}
		}
		*end = (struct link){peak, before, odds * own, before->length + 1};
		if (end->odds > best->odds)
			best = end;
		end++;
	}
	for (chain->count = best->length; best != &none; best = best->before)
		chain->beat[best->length - 1] = best->peak;
	weigh(chain, last, heart);
}

float chain_prospect(const struct chain *chain, int first)
{
	float sum = 0, most = -INFINITY;

	for (int i = first; i < chain->count; i++)
		most = greater(most, sum += chain->beat[i]->evidence);
	return most;
}
