#include "chain.h"

#include "quad.h"

#include <math.h>

/*
 * The best peaks that Gaussian noise offers stand about twice as high as its floor, and reach a
 * likeness of about 0.75.  Evidence counts the doublings by which a beat does better on each,
 * and those of contrast, the surer sign, by half as much again.
 */
static const float even_contrast = 2.4f;
static const float even_unlikeness = 0.25f;
static const float regularity_weight = 0.7f;
/* Past these, better is not surer. */
static const float most_contrast = 20.0f;
static const float least_unlikeness = 0.025f;
/* A burst of noise may stand as high as any beat, so short of this likeness less of it counts. */
static const float sure_likeness = 0.88f;
static const float most_unlike_contrast = 7.0f;
/* The signal has shrunk when it stays under this share for longer than any interval... */
static const float shrunk_share = 0.4f;
static const float shrunk_ticks = 280.0f;
/* ...and holds a peak that closely fits a common shape. */
static const float shrunk_usual = 0.2f;
static const float shrunk_likeness = 0.95f;
/* Even an ectopic beat is seldom this many times as high as the others. */
static const float giant_ratio = 6.0f;
/*
 * A tachycardia starts at once, at a pace and often in a shape that the past does not foretell.
 * But its beats are twins, as a beat and its T wave never are.  They follow within these times...
 */
static const float fastest_run_ticks = 22.0f;
static const float slowest_run_ticks = 50.0f;
/* ...and within this share of the usual interval, and are this alike in shape and in height. */
static const float run_share = 0.7f;
static const float twin_likeness = 0.92f;
static const float twin_height_ratio = 2.0f;
/* The interval of a lone pair has even odds from here on.  One that repeats has these. */
static const float pair_ticks = 25.0f;
static const float run_odds = 10.0f;
static const float run_spread = 0.2f;
/* Motion makes twins too, so they count for little once the beats are this distorted. */
static const float run_distortion = 0.3f;
/* So does a lone pair, once the noise_peak has this share of their height. */
static const float pair_noise_peak_share = 0.3f;

/* A peak that the search found has at least these odds. */
static const float found_odds = 3.0f;
/* Beats speak for an earlier one only within this time, or those after a burst would for noise. */
enum { OUTLOOK_TICKS = 400 };

float chain_evidence(const struct peak *beat, float likeness, float regularity)
{
	float most = likeness > sure_likeness ? most_contrast : most_unlike_contrast;
	float contrast = lesser(beat->height.mixed / beat->floor.mixed, most) / even_contrast;

	return log2f(contrast * sqrtf(contrast) * even_unlikeness /
	             (1 - likeness + least_unlikeness)) +
	       regularity_weight * regularity;
}

static void weigh(struct chain *chain, const struct peak *last, const struct heart *heart)
{
	for (int i = 0; i < chain->count; last = chain->beat[i++]) {
		struct peak *beat = chain->beat[i];
		float regularity =
		    last == NULL ? 0 : heart_expects(heart, (float)(beat->tick - last->tick));

		beat->evidence =
		    chain_evidence(beat, greater(beat->match.likeness, beat->echo), regularity);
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
	const struct peak *peak;
	int before;       /* an index */
	float twin_ticks; /* since the peak's latest twin, in whatever chain; or 0 */
	double odds;
	double record; /* the best odds of this link and those before it */
};

/* Joins links[at] to the best earlier one.  Its odds do not yet include those of its own peak. */
static void join(struct link *links, int at, const struct heart *heart)
{
	struct link *link = &links[at];

	/* Going backwards, it is soon plain that nothing earlier can do better. */
	for (int i = at - 1; i >= 0 && links[i].record * HEART_BEST_INTERVAL_ODDS > link->odds;
	     i--) {
		const struct peak *before = links[i].peak;
		double odds = links[i].odds *
		              (before == NULL ? 1 : heart_interval_odds(heart, before, link->peak));

		link->before = odds > link->odds ? i : link->before;
		link->odds = odds > link->odds ? odds : link->odds;
	}
}

static float odds_of_twins(const struct heart *heart, float ticks, float ticks_before)
{
	float noise_peak = heart->noise_peak.mixed / (pair_noise_peak_share * heart->height.median);
	float pair = ticks < pair_ticks ? 0 : bell(square(noise_peak));
	float steady = square(bell((ticks - ticks_before) / (run_spread * ticks)));

	return (pair + run_odds * steady) * bell(square(heart->distortion.median / run_distortion));
}

/* Joins it to a twin instead, if a run explains it better.  Returns their likeness, or 0. */
static float join_run(struct link *links, int at, const struct heart *heart,
                      const struct envelope *envelope)
{
	struct link *link = &links[at];
	float usual = heart->interval.median;
	float slowest =
	    usual == 0 ? slowest_run_ticks : lesser(slowest_run_ticks, run_share * usual);

	for (int i = at - 1; i >= 0 && links[i].peak != NULL; i--) {
		float ticks = (float)(link->peak->tick - links[i].peak->tick);

		if (ticks > slowest)
			break;
		float ratio = link->peak->height.mixed / links[i].peak->height.mixed;

		if (ticks < fastest_run_ticks || greater(ratio, 1 / ratio) > twin_height_ratio)
			continue;
		float likeness = shape_likeness(links[i].peak, link->peak, envelope);

		if (likeness < twin_likeness)
			continue;
		double odds = links[i].odds * odds_of_twins(heart, ticks, links[i].twin_ticks);

		link->twin_ticks = ticks;
		if (odds <= link->odds)
			break;
		link->before = i;
		link->odds = odds;
		return likeness;
	}
	return 0;
}

/* Dynamic programming, as Ellis (2007) uses it for the beat of music. */
void chain_choose(struct chain *chain, struct peaks *peaks, int first, const struct peak *last,
                  const struct heart *heart, const struct envelope *envelope)
{
	struct link links[MOST_PEAKS + 1];
	struct heart shrunk;
	const struct peak *change = find_shrinking(peaks, heart, envelope, &shrunk);
	int count = 1, best = 0;

	links[0] = (struct link){.peak = last, .odds = 1, .record = 1};
	for (struct peak *peak = peaks->peak + first; peak < peaks->peak + peaks->count; peak++) {
		float odds = heart_peak_odds(change != NULL && peak >= change ? &shrunk : heart,
		                             peak, envelope);

		if (peak->found) {
			shapes_match(&heart->shapes, peak, envelope);
			odds = greater(odds, found_odds);
		}
		if (odds == 0 || is_knock(peak, peaks, heart, envelope))
			continue;
		links[count] = (struct link){.peak = peak};
		join(links, count, heart);
		peak->echo = join_run(links, count, heart, envelope);
		links[count].odds *= odds;
		best = links[count].odds > links[best].odds ? count : best;
		links[count++].record = links[best].odds;
	}
	chain->count = 0;
	for (int i = best; i != 0; i = links[i].before)
		chain->count++;
	for (int i = best, place = chain->count; i != 0; i = links[i].before)
		chain->beat[--place] = peaks->peak + (links[i].peak - peaks->peak);
	weigh(chain, last, heart);
}

float chain_outlook(const struct chain *chain, int first)
{
	float sum = 0, most = -INFINITY;

	for (int i = first;
	     i < chain->count && chain->beat[i]->tick < chain->beat[first]->tick + OUTLOOK_TICKS;
	     i++)
		most = greater(most, sum += chain->beat[i]->evidence);
	return most;
}

float chain_waves(const struct chain *chain, const struct envelope *envelope)
{
	/* The middles of spans of 40 ms, before the QRS complex and after it. */
	static const int places[] = {-26, -22, -18, -14, 14, 18, 22, 26, 30, 34, 38, 42};
	enum { PLACES = sizeof places / sizeof *places };
	int count = chain->count, agreement = 0;

	while (count > 0 && chain->beat[count - 1]->tick + BLOCK_TICKS > envelope->ticks)
		count--;
	for (int place = 0; place < PLACES; place++) {
		int votes = 0;

		for (int i = 0; i < count; i++) {
			int64_t at = chain->beat[i]->tick - envelope->origin + places[place];
			float rise = quad_sum(quad_load(envelope->smooth + at - 2));

			votes += (rise > 0) - (rise < 0);
		}
		agreement += votes * votes - count;
	}
	/* By chance the sum is zero, give or take this root. */
	return (float)agreement / sqrtf((float)(2 * PLACES * count * (count - 1) + 1));
}
