/*
 * A slow, thorough search for a pulse in noise, for stretches where the peaks alone show none.
 * It is a matched filter: the noise is whitened, and the result is correlated with a few plain
 * models of a QRS complex.  The matches count by their size, and by how evenly they are spaced.
 */
#include "chain.h"

#include <math.h>
#include <stdlib.h>

enum {
	ORDER = 10,       /* of the whitening filter: enough for hum and the slope of a spectrum */
	REACH = 14,       /* ticks on each side of a model's centre */
	NOISE_REACH = 50, /* muscle noise comes and goes within a second */
	SHORTEST_TICKS = 22,
	LONGEST_TICKS = 250,
};

/* A narrow, a usual and a wide R wave, and two RS complexes: a Gaussian, or its derivative. */
static const struct model {
	float width_ticks;
	bool biphasic;
} models[] = {{1.2f, false}, {2, false}, {3.2f, false}, {1.5f, true}, {2.5f, true}};

/* The noise near a tick is taken with this share of the mean, or any lull would look eventful. */
static const float mean_noise_share = 0.15f;
/* A weak beat stands this many standard deviations out of the noise.  More is no surer. */
static const float beat_score = 3.2f;
static const float most_score = 4.0f;
/* With no period, intervals are log-normal about the first, and seldom under the second. */
static const float middle_ticks = 60.0f;
static const float short_ticks = 35.0f;
/* With one, this share of them lies within about a twentieth of it. */
static const float steady_share = 0.6f;
static const float period_spread = 0.05f;
/* The log odds that Gaussian noise reaches in about one search out of ten thousand. */
static const float needed_log_odds = 17.0f;

struct trace {
	int count;
	float moving; /* the ticks that tell of the noise, which gaps and flat lines do not */
	float filter[ORDER + 1];
	float white[REACH + KEPT_TICKS + REACH]; /* in units of the noise nearby */
	float any_rhythm[LONGEST_TICKS + 1];     /* the chance of each interval */
};

/* The places where a model matches, all with one polarity. */
struct hits {
	int count;
	int last; /* of the best series */
	struct hit {
		int at;
		float odds;        /* that a beat made it */
		float strict_odds; /* less, if the model leaves much unexplained, as in a burst */
		int before;        /* in the best series that ends here, or -1 */
		double series_odds;
	} hit[KEPT_TICKS / 2];
};

/* The filter that leaves what cannot be predicted, by the recursion of Levinson and Durbin. */
static void design_filter(float filter[ORDER + 1], const float *rise, int count)
{
	double products[ORDER + 1] = {0};

	for (int i = ORDER; i < count; i++)
		for (int lag = 0; lag <= ORDER; lag++)
			products[lag] += (double)rise[i] * rise[i - lag];
	/* The thousandth keeps it from raising a band that holds nothing. */
	double error = 1.001 * products[0];

	filter[0] = 1;
	for (int order = 1; order <= ORDER; order++) {
		double reflection = 0;
		float old[ORDER + 1];

		memcpy(old, filter, sizeof old);
		for (int i = 0; i < order; i++)
			reflection -= old[i] * products[order - i];
		if (fabs(reflection) >= error)
			break;
		reflection /= error;
		for (int i = 1; i <= order; i++)
			filter[i] += (float)reflection * old[order - i];
		error *= 1 - reflection * reflection;
	}
}

static void whiten(struct trace *trace, const float *rise)
{
	float *white = trace->white + REACH;
	double sums[KEPT_TICKS + 1] = {0};
	int count = trace->count, moving[KEPT_TICKS + 1] = {0};

	design_filter(trace->filter, rise, count);
	for (int i = ORDER; i < count; i++) {
		for (int lag = 0; lag <= ORDER; lag++)
			white[i] += trace->filter[lag] * rise[i - lag];
		sums[i + 1] = sums[i] + fabsf(white[i]);
		moving[i + 1] = moving[i] + (rise[i] != 0 || rise[i - 1] != 0);
	}
	trace->moving = (float)moving[count] + 1;
	for (int i = 0; i < count; i++) {
		int from = i < NOISE_REACH ? 0 : i - NOISE_REACH;
		int to = i + NOISE_REACH < count ? i + NOISE_REACH : count;
		double near = (sums[to] - sums[from]) / (moving[to] - moving[from] + 1);

		white[i] /= (float)(near + mean_noise_share * sums[count] / trace->moving + 1e-30);
	}
}

static float model_at(const struct model *model, int tick)
{
	float place = (float)tick / model->width_ticks;

	return expf(-place * place / 2) * (model->biphasic ? place : 1);
}

/* What the whitening makes of a model's slope, at length 1.  The form starts as zeros. */
static void make_form(const struct trace *trace, const struct model *model, float form[2 * REACH])
{
	for (int i = 0; i < 2 * REACH; i++) {
		float rise = model_at(model, i - REACH) - model_at(model, i - REACH - 1);

		for (int lag = 0; lag <= ORDER && i + lag < 2 * REACH; lag++)
			form[i + lag] += trace->filter[lag] * rise;
	}
	float length = sqrtf(quad_dot(form, form, 2 * REACH));

	for (int i = 0; i < 2 * REACH; i++)
		form[i] /= length;
}

/* The likelihood ratio of a weak beat against Gaussian noise. */
static float odds_of(float score)
{
	return expf(beat_score * (lesser(score, most_score) - beat_score / 2));
}

static void find_hits(const struct trace *trace, const struct model *model, struct hits sides[2])
{
	float form[2 * REACH] = {0}, output[KEPT_TICKS] = {0}, deviation = 1e-30f;

	make_form(trace, model, form);
	/* The standard deviation of Gaussian noise is 1.25 times its mean size. */
	for (int i = 0; i < trace->count; i++) {
		output[i] = quad_dot(trace->white + i, form, 2 * REACH);
		deviation += fabsf(output[i]) * (1.25f / trace->moving);
	}
	sides[0].count = sides[1].count = 0;
	for (int i = 1; i < trace->count - 1; i++) {
		float size = output[i], score = fabsf(size) / deviation;
		struct hits *side = &sides[size < 0];

		if (score < 1 || size * (size - output[i - 1]) <= 0 ||
		    size * (size - output[i + 1]) < 0)
			continue;
		float misfit =
		    (quad_dot(trace->white + i, trace->white + i, 2 * REACH) - square(size)) /
		    (2 * REACH);

		side->hit[side->count++] =
		    (struct hit){.at = i,
		                 .odds = odds_of(score),
		                 .strict_odds = odds_of(score / sqrtf(greater(misfit, 1)))};
	}
}

/* Returns the odds of the best series with that period, or with none for 0. */
static double link_hits(struct hits *hits, const struct trace *trace, float period, bool strict)
{
	float spread = period_spread * period, chance[LONGEST_TICKS + 1];
	double best = 0;

	for (int ticks = SHORTEST_TICKS; ticks <= LONGEST_TICKS; ticks++) {
		chance[ticks] = trace->any_rhythm[ticks];
		if (period > 0)
			chance[ticks] +=
			    steady_share * (square(bell(((float)ticks - period) / spread)) /
			                        (spread * (float)M_PI_2) -
			                    chance[ticks]);
	}
	hits->last = -1;
	for (int i = 0, first = 0; i < hits->count; i++) {
		struct hit *hit = &hits->hit[i];
		double odds = 1;
		int before = -1;

		while (hit->at - hits->hit[first].at > LONGEST_TICKS)
			first++;
		/* A hit stands for the four ticks or so around it. */
		for (int j = first; hit->at - hits->hit[j].at >= SHORTEST_TICKS; j++) {
			double via =
			    hits->hit[j].series_odds * 4 * chance[hit->at - hits->hit[j].at];

			before = via > odds ? j : before;
			odds = via > odds ? via : odds;
		}
		hit->before = before;
		hit->series_odds = odds *= strict ? hit->strict_odds : hit->odds;
		hits->last = odds > best ? i : hits->last;
		best = odds > best ? odds : best;
	}
	/* Trying many periods overstates the best of them. */
	return period > 0 ? best / 8 : best;
}

/* Keeps the hits of the model that gives the best series, and returns the best period for them. */
static float choose(struct hits *hits, const struct trace *trace)
{
	struct hits sides[2];
	double best = -1, odds;
	float chosen = 0;

	for (size_t i = 0; i < 2 * sizeof models / sizeof *models; i++) {
		if (i % 2 == 0)
			find_hits(trace, &models[i / 2], sides);
		if ((odds = link_hits(&sides[i % 2], trace, 0, false)) > best) {
			best = odds;
			*hits = sides[i % 2];
		}
	}
	/* From 170 down to 33 bpm. */
	for (int i = 0; i < 29; i++) {
		float period = short_ticks * powf(1.06f, (float)i);

		odds = link_hits(hits, trace, period, false);
		chosen = odds > best ? period : chosen;
		best = fmax(best, odds);
	}
	return chosen;
}

/* Adds the highest peak near each hit of the series that ends in `last`. */
static void list_peaks(struct chain *chain, struct peaks *peaks, const struct hits *hits, int last,
                       int64_t from)
{
	struct peak *best = NULL;

	if (last < 0)
		return;
	list_peaks(chain, peaks, hits, hits->hit[last].before, from);
	for (struct peak *peak = peaks->peak; peak < peaks->peak + peaks->count; peak++)
		if (llabs(peak->tick - from - hits->hit[last].at) <= REACH / 2 &&
		    (best == NULL || peak->height.mixed > best->height.mixed))
			best = peak;
	if (best != NULL)
		chain->beat[chain->count++] = best;
}

bool search_pulse(struct chain *chain, struct peaks *peaks, const struct envelope *envelope,
                  int64_t from, int64_t to, int nth)
{
	struct trace trace = {.count = (int)(to - from)};
	struct hits hits;
	/* Each search gives chance another try, so the sum of all their chances is kept finite. */
	double needed = exp(needed_log_odds) * nth * nth;

	for (int i = SHORTEST_TICKS; i <= LONGEST_TICKS; i++)
		trace.any_rhythm[i] =
		    (expf(-2 * square(logf((float)i / middle_ticks))) * 0.8f / (float)i) *
		    fourth(square(lesser((float)i / short_ticks, 1)));
	whiten(&trace, envelope->rise + (from - envelope->origin));
	float period = choose(&hits, &trace);
	bool fits = link_hits(&hits, &trace, period, true) > needed;

	chain->count = 0;
	if (link_hits(&hits, &trace, period, false) > needed || fits)
		list_peaks(chain, peaks, &hits, hits.last, from);
	return fits;
}
