#include "chain.h"

#include <math.h>

/*
 * The best peaks that Gaussian noise offers stand about twice as high as its floor, and correlate
 * with a beat by about 0.75.  Evidence is the number of doublings by which a beat does better on
 * each.  Those in height, the surer sign, count half as much again, and coming on time adds some.
 */
static const float noise_contrast = 2.4f;
static const float noise_unlikeness = 0.25f;
static const float on_time_evidence = 0.7f;
/* A peak that the search found has at least these odds. */
static const float found_odds = 3.0f;
/* Even an ectopic beat is seldom this many times as high as the others; a knock or a shock is. */
static const float giant_ratio = 14.0f;
static const float tall_ratio = 6.0f; /* past this, it must not look like a step or a spike */
/*
 * A tachycardia starts at once, at a pace and often in a shape that the past does not foretell.
 * But its beats are twins, as a beat and its T wave never are: this alike, and within twice the
 * height.  They come sooner than this share of the usual interval.
 */
static const float twin_likeness = 0.92f;
static const float run_share = 0.7f;
/* A lone pair of twins has even odds.  An interval that repeats, within a fifth, has these. */
static const float run_odds = 10.0f;
/* Motion makes twins too, so they count for half when distortion or noise peaks reach this. */
static const float motion_share = 0.3f;

enum { FASTEST_RUN_TICKS = 22, FASTEST_PAIR_TICKS = 25, SLOWEST_RUN_TICKS = 50 };
/* Beats speak for an earlier one only within this time, or those after a burst would for noise. */
enum { OUTLOOK_TICKS = 400 };

/* Past a contrast of 20 or a likeness of 0.975, better is not surer. */
float chain_evidence(const struct peak *beat, float likeness)
{
	float contrast = lesser(beat->height.mixed / beat->floor.mixed, 20) / noise_contrast;

	return log2f(contrast * sqrtf(contrast) * noise_unlikeness / (1.025f - likeness));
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
	float noise_peak = heart->noise_peak.mixed / (motion_share * heart->height.median);
	float pair = ticks < FASTEST_PAIR_TICKS ? 0 : bell(square(noise_peak));
	float steady = square(bell((ticks - ticks_before) / (0.2f * ticks)));

	return (pair + run_odds * steady) * bell(square(heart->distortion.median / motion_share));
}

/* Joins it to a twin instead, if a run explains it better. */
static void join_run(struct link *links, int at, const struct heart *heart)
{
	struct link *link = &links[at];
	float usual = heart->interval.median;
	float slowest = lesser(SLOWEST_RUN_TICKS, usual > 0 ? run_share * usual : INFINITY);

	for (int i = at - 1; i >= 0 && links[i].peak != NULL; i--) {
		float ticks = (float)(link->peak->tick - links[i].peak->tick);
		float height = link->peak->height.mixed, other = links[i].peak->height.mixed;

		if (ticks > slowest)
			return;
		if (ticks < FASTEST_RUN_TICKS || height > 2 * other || other > 2 * height ||
		    shape_likeness(links[i].peak, link->peak) < twin_likeness)
			continue;
		double odds = links[i].odds * odds_of_twins(heart, ticks, links[i].twin_ticks);

		link->twin_ticks = ticks;
		link->before = odds > link->odds ? i : link->before;
		link->odds = fmax(odds, link->odds);
		return;
	}
}

/* Dynamic programming, as Ellis (2007) uses it for the beat of music. */
void chain_choose(struct chain *chain, struct peaks *peaks, int first, const struct peak *last,
                  const struct heart *heart)
{
	struct link links[MOST_PEAKS + 1];
	int count = 1, best = 0;

	links[0] = (struct link){.peak = last, .odds = 1, .record = 1};
	for (struct peak *peak = peaks->peak + first;
	     peak < peaks->peak + peaks->count && heart->height.median > 0; peak++) {
		float odds = greater(heart_peak_odds(heart, peak), peak->found ? found_odds : 0);
		float size = peak->height.mixed / heart->height.median;

		if (odds == 0 || size > giant_ratio ||
		    (size > tall_ratio && peak_is_fault(peak, false)))
			continue;
		links[count] = (struct link){.peak = peak};
		join(links, count, heart);
		join_run(links, count, heart);
		links[count].odds *= odds;
		best = links[count].odds > links[best].odds ? count : best;
		links[count++].record = links[best].odds;
	}
	chain->count = 0;
	for (int i = best; i != 0; i = links[i].before)
		chain->count++;
	for (int i = best, place = chain->count; i != 0; i = links[i].before) {
		struct peak *beat = chain->beat[--place] =
		    peaks->peak + (links[i].peak - peaks->peak);
		const struct peak *before = links[links[i].before].peak;

		beat->evidence = chain_evidence(beat, beat->match.likeness);
		if (before != NULL)
			beat->evidence += on_time_evidence *
			                  heart_expects(heart, (float)(beat->tick - before->tick));
	}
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

float chain_waves(const struct chain *chain)
{
	/* The middles of spans of 40 ms, before the QRS complex and after it. */
	static const int places[] = {-26, -22, -18, -14, 14, 18, 22, 26, 30, 34, 38, 42};
	enum { PLACES = sizeof places / sizeof *places };
	int count = chain->count, agreement = 0;

	while (count > 0 &&
	       chain->beat[count - 1]->tick + BLOCK_TICKS > chain->beat[0]->envelope->ticks)
		count--;
	for (int place = 0; place < PLACES; place++) {
		int votes = 0;

		for (int i = 0; i < count; i++) {
			float rise =
			    quad_sum(quad_load(peak_smooth(chain->beat[i]) + places[place] - 2));

			votes += (rise > 0) - (rise < 0);
		}
		agreement += votes * votes - count;
	}
	return (float)agreement / sqrtf((float)(2 * PLACES * count * (count - 1) + 1));
}
