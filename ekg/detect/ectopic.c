/* Tells ectopic beats from normal ones, by how early they come and how their outline differs. */
#include "tracker.h"

#include <math.h>

/* A beat is ectopic if it is this early, or differs this much, or is part of the way to both. */
static const float early_limit = 0.23f;
static const float difference_limit = 0.3f;
/* Noise makes normal beats differ too. */
static const float difference_per_scatter = 1.5f;
/* Summing the slope with this loss at each tick leaves out the wander of the baseline. */
static const float trace_memory = 0.85f;

enum {
	LEAD_TICKS = 10, /* of an outline, before its apex */
	SLIP_TICKS = 6,  /* by which the apex can jump to another wave of a notched complex */
	MOST_VOTES = 8,  /* so a lasting change of outline is normal after some twenty beats */
};

/* Cuts out an outline.  Returns its distance from the normal one, over their mean length. */
static float compare(const struct ectopic *ectopic, const struct peak *beat, double tick,
                     float outline[OUTLINE_TICKS])
{
	const float *smooth = peak_smooth(beat) + ((int64_t)tick - beat->tick) - LEAD_TICKS;
	float late = (float)(tick - (double)(int64_t)tick), sum = 0;

	for (int i = 0; i < OUTLINE_TICKS; i++) {
		sum = trace_memory * sum + smooth[i];
		outline[i] = sum + late * smooth[i + 1];
	}
	float own = quad_dot(outline, outline, OUTLINE_TICKS);
	float normal = quad_dot(ectopic->normal, ectopic->normal, OUTLINE_TICKS);
	float apart = own + normal - 2 * quad_dot(outline, ectopic->normal, OUTLINE_TICKS);

	return sqrtf(greater(apart, 0) / (sqrtf(own) * sqrtf(normal) + 1e-30f));
}

/* By what share of the interval.  Breathing can bring a beat early too, but with no pause after. */
static float earliness(const struct ectopic *ectopic, float before, float after)
{
	bool sinus =
	    ectopic->last_ticks > 0 && !ectopic->was_ectopic[0] && !ectopic->was_ectopic[1];
	float due = sinus ? ectopic->last_ticks : ectopic->pace.median;

	if (before == 0 || before >= due)
		return 0;
	return 1 - before / due + middle_of(0, 1 - before / due, after / due - 1);
}

/* The majority vote of Boyer and Moore, which needs to keep only one candidate. */
static void vote(struct ectopic *ectopic, const float outline[OUTLINE_TICKS], bool agrees)
{
	if (!agrees && --ectopic->votes > 0)
		return;
	ectopic->votes += ectopic->votes < MOST_VOTES;
	for (int i = 0; i < OUTLINE_TICKS; i++)
		ectopic->normal[i] += (outline[i] - ectopic->normal[i]) / (float)ectopic->votes;
}

static float interval_before(const struct chain *chain, int at)
{
	return at > 0 && at < chain->count
	           ? (float)(chain->beat[at]->tick - chain->beat[at - 1]->tick)
	           : 0;
}

/* The first beats are judged by those to come.  A common one after a long interval is normal. */
static void start(struct ectopic *ectopic, const struct chain *chain)
{
	float outline[OUTLINE_TICKS], polarity = 0, most = 0;
	int best = 0;

	for (int i = 1; i < chain->count; i++) {
		float merit = interval_before(chain, i) * (5 + chain->beat[i]->match.usual);

		best = merit > most ? i : best;
		most = greater(most, merit);
		if (i > 1)
			recent_add(&ectopic->pace,
			           (interval_before(chain, i - 1) + interval_before(chain, i)) / 2);
		recent_add(&ectopic->scatter,
		           2 * sqrtf(1 - square(chain->beat[i]->match.likeness)));
	}
	compare(ectopic, chain->beat[best], peak_apex(chain->beat[best], &polarity).tick, outline);
	vote(ectopic, outline, true);
}

bool ectopic_judge(struct ectopic *ectopic, const struct chain *chain, int at, double apex_tick,
                   float before)
{
	const struct peak *beat = chain->beat[at];
	float outline[OUTLINE_TICKS], slipped[OUTLINE_TICKS],
	    after = interval_before(chain, at + 1);

	if (ectopic->votes == 0)
		start(ectopic, chain);
	float limit = difference_limit + difference_per_scatter * ectopic->scatter.median;
	float difference = compare(ectopic, beat, apex_tick, outline) / limit;
	float early = earliness(ectopic, before, after) / early_limit;

	for (int slip = -SLIP_TICKS; slip <= SLIP_TICKS && difference > 0.7f && early < 1; slip++) {
		float other = compare(ectopic, beat, apex_tick + slip, slipped) / limit;

		if (other < difference) {
			difference = other;
			memcpy(outline, slipped, sizeof outline);
		}
	}
	/* Ectopic beats may be the majority, but not among those that end the longest intervals. */
	if (early < 1 && before > 0.98f * greater(ectopic->last_ticks, after)) {
		vote(ectopic, outline, difference < 1);
		recent_add(&ectopic->scatter, difference * limit);
	}
	if (before > 0 && ectopic->last_ticks > 0)
		recent_add(&ectopic->pace, (before + ectopic->last_ticks) / 2);
	ectopic->last_ticks = before;
	ectopic->was_ectopic[1] = ectopic->was_ectopic[0];
	return ectopic->was_ectopic[0] = square(early) + square(difference) > 1;
}
