#include "chain.h"

#include "quad.h"

#include <math.h>

/*
 * The best peaks that Gaussian noise offers stand about twice as high as its floor, and reach a
 * likeness of about 0.75.  Evidence counts the doublings by which a beat does better on each.
 */
static const float even_contrast = 2.4f;
static const float contrast_weight = 1.4f;
static const float even_unlikeness = 0.25f;
static const float regularity_weight = 0.7f;
/* Past these, better is not surer. */
static const float most_contrast = 20.0f;
static const float least_unlikeness = 0.025f;
/* The signal has shrunk when it stays under this share for longer than any interval... */
static const float shrunk_share = 0.4f;
static const float shrunk_ticks = 280.0f;
/* ...and holds a peak that closely fits a common shape. */
static const float shrunk_usual = 0.2f;
static const float shrunk_likeness = 0.95f;
/* Even an ectopic beat is seldom this many times as high as the others. */
static const float giant_ratio = 6.0f;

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

/*
 * Notices when the signal has shrunk: for some seconds no peak has been near the size of a beat,
 * but some have its shape.  Returns the first of those, or NULL, and makes a heart of their size.
 */
static const struct peak *find_shrinking(struct peaks *peaks, const struct heart *heart,
                                         const struct envelope *envelope, struct heart *shrunk)
{
	int small = peaks->count;

	while (small > 0 &&
	       peaks->peak[small - 1].height.mixed < shrunk_share * heart->height.median)
		small--;
	if (small > 0 && (float)(envelope->ticks - peaks->peak[small - 1].tick) < shrunk_ticks)
		return NULL;
	for (struct peak *peak = peaks->peak + small; peak < peaks->peak + peaks->count; peak++) {
		shapes_match(&heart->shapes, peak, envelope);
		if (peak->match.likeness > shrunk_likeness && peak->match.usual > shrunk_usual) {
			*shrunk = *heart;
			heart_scale(shrunk, peak->height.mixed / heart->height.median);
			return peak;
		}
	}
	return NULL;
}

/* A giant is a knock or a discharge, unless the signal has grown and other beats are giants too. */
static bool is_knock(const struct peak *peak, struct peaks *peaks, const struct heart *heart,
                     const struct envelope *envelope)
{
	if (peak->height.mixed < giant_ratio * heart->height.median)
		return false;
	for (struct peak *other = peaks->peak; other < peaks->peak + peaks->count; other++) {
		if (peak_is_near(other, peak) ||
		    other->height.mixed * giant_ratio / 2 < peak->height.mixed)
			continue;
		shapes_match(&heart->shapes, other, envelope);
		if (other->match.known)
			return false;
	}
	return true;
}

/* The best chain that ends in a peak.  The first link stands for the last beat, if any. */
struct link {
	struct peak *peak;
	int before; /* an index */
	int length;
	double odds;
	double record; /* the best odds of this link and those before it */
};

/* Returns the odds of reaching a peak from the best of `count` links, and stores which it is. */
static double reach(const struct link *links, int count, const struct peak *last,
                    const struct peak *peak, const struct heart *heart, int *from)
{
	double best = 0;

	/* Going backwards, it is soon plain that nothing earlier can do better. */
	for (int i = count - 1; i >= 0 && links[i].record * HEART_BEST_INTERVAL_ODDS > best; i--) {
		const struct peak *before = i == 0 ? last : links[i].peak;
		double odds =
		    links[i].odds * (before == NULL ? 1 : heart_interval_odds(heart, before, peak));

		*from = odds > best ? i : *from;
		best = odds > best ? odds : best;
	}
	return best;
}

/* Dynamic programming, as Ellis (2007) uses it for the beat of music. */
void chain_choose(struct chain *chain, struct peaks *peaks, const struct peak *last,
                  const struct heart *heart, const struct envelope *envelope)
{
	struct link links[MOST_PEAKS + 1];
	struct heart shrunk;
	const struct peak *change = find_shrinking(peaks, heart, envelope, &shrunk);
	int count = 1, best = 0;

	links[0] = (struct link){.odds = 1, .record = 1};
	for (struct peak *peak = peaks->peak; peak < peaks->peak + peaks->count; peak++) {
		double odds = heart_peak_odds(change != NULL && peak >= change ? &shrunk : heart,
		                              peak, envelope);
		int from = 0;

		if (odds == 0 || is_knock(peak, peaks, heart, envelope))
			continue;
		odds *= reach(links, count, last, peak, heart, &from);
		links[count] = (struct link){peak, from, links[from].length + 1, odds, 0};
		best = odds > links[best].odds ? count : best;
		links[count++].record = links[best].odds;
	}
	for (chain->count = links[best].length; best != 0; best = links[best].before)
		chain->beat[links[best].length - 1] = links[best].peak;
	weigh(chain, last, heart);
}

float chain_prospect(const struct chain *chain, int first)
{
	float sum = 0, most = -INFINITY;

	for (int i = first; i < chain->count; i++)
		most = greater(most, sum += chain->beat[i]->evidence);
	return most;
}
