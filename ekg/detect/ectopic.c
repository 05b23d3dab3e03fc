#include "ectopic.h"

#include "quad.h"

#include <math.h>
#include <stddef.h>

/* A beat is ectopic if it is this early, or differs this much, or is part of the way to both. */
static const float early_limit = 0.2f;
static const float difference_limit = 0.2f;
/* Noise makes normal beats differ too. */
static const float difference_per_scatter = 2.2f;
/* A beat is due as soon as the last one came, unless that came later than this share of usual. */
static const float latest_due = 1.05f;
/* Early beats in a row that are this close are a tachycardia, and no new pace of the heart's own.
 */
static const float run_seconds = 0.6f;
/* Breathing moves the intervals by about this share. */
static const float sway_share = 0.06f;
/* After a longer break, the old pace says nothing. */
static const double stale_seconds = 10;

enum {
	SLIP_TICKS = 4, /* by which the apex may lie on another wave of the same complex */
	CORE_TICKS = OUTLINE_TICKS - 2 * SLIP_TICKS,
	MOST_VOTES = 8,  /* so a lasting change of outline is normal after some twenty beats */
	MOST_DROPS = 60, /* in a row, after which the slower pace is the heart's own */
};

static void remember(struct recent *recent, float value)
{
	recent->value[recent->next] = value;
	recent->next = (recent->next + 1) % ECTOPIC_RECENT;
	recent->count += recent->count < ECTOPIC_RECENT;
}

/* The two values in the middle, which are one if the count is odd, and 0 if there is none. */
static void find_middle(const struct recent *recent, float middle[2])
{
	float sorted[ECTOPIC_RECENT] = {0};

	/* Counting the smaller values takes no branch that the processor could guess wrong. */
	for (int i = 0; i < recent->count; i++) {
		int rank = 0;

		for (int other = 0; other < ECTOPIC_RECENT; other++)
			rank += (other < recent->count) &
			        ((recent->value[other] < recent->value[i]) |
			         ((recent->value[other] == recent->value[i]) & (other < i)));
		sorted[rank] = recent->value[i];
	}
	middle[0] = sorted[(recent->count - 1) / 2];
	middle[1] = sorted[recent->count / 2];
}

/* Short and long by turns are early beats around their mean. */
static float usual_interval(const struct recent *pace)
{
	float middle[2];

	find_middle(pace, middle);
	return (middle[0] + middle[1]) / 2;
}

/* Where a beat is dropped the heart keeps its pace, so those that follow are not early. */
static float undo_drop(float interval, float usual)
{
	return fabsf(interval / 2 - usual) < sway_share * usual ? interval / 2 : interval;
}

static const struct waiting *waiting(const struct ectopic *ectopic, unsigned place)
{
	return &ectopic->queue[(ectopic->taken + place) % ECTOPIC_MOST_WAITING];
}

/* The interval that ends at a beat that waits, or 0 where there is none. */
static float interval_at(const struct ectopic *ectopic, unsigned place)
{
	const struct detector_beat *const beat = &waiting(ectopic, place)->beat;

	if (place >= ectopic->added - ectopic->taken || beat->after_break)
		return 0;
	return (float)(beat->seconds - (place > 0 ? waiting(ectopic, place - 1)->beat.seconds
	                                          : ectopic->last_seconds));
}

/*
 * The least distance between two outlines at any slip, over their mean length.  The mean slope is
 * left out, since a moving baseline adds one.
 */
static float compare(const struct outline *normal, const struct outline *outline, int *best_slip)
{
	float least = INFINITY;

	for (int slip = -SLIP_TICKS; slip <= SLIP_TICKS; slip++) {
		const float *const one = normal->slope + SLIP_TICKS, *const other = outline->slope +
		                                                                    SLIP_TICKS +
		                                                                    slip;
		const float own = quad_dot(one, one, CORE_TICKS),
		            theirs = quad_dot(other, other, CORE_TICKS);
		quad drifts = {0};

		for (int i = 0; i < CORE_TICKS; i += 4)
			drifts += quad_load(one + i) - quad_load(other + i);

		const float drift = quad_sum(drifts);
		const float apart = own + theirs - 2 * quad_dot(one, other, CORE_TICKS) -
		                    drift * drift / CORE_TICKS;
		const float square = apart / (sqrtf(own) * sqrtf(theirs) + 1e-36f);

		*best_slip = square < least ? slip : *best_slip;
		least = square < least ? square : least;
	}
	return sqrtf(fmaxf(least, 0));
}

/* The majority vote of Boyer and Moore, which needs to keep only one candidate. */
static void vote(struct ectopic *ectopic, const struct outline *outline, int slip, bool agrees)
{
	if (!agrees && --ectopic->votes > 0)
		return;
	slip = ectopic->votes > 0 ? slip : 0;
	ectopic->votes += ectopic->votes < MOST_VOTES;
	for (int i = slip < 0 ? -slip : 0; i < OUTLINE_TICKS && i + slip < OUTLINE_TICKS; i++)
		ectopic->normal.slope[i] +=
		    (outline->slope[i + slip] - ectopic->normal.slope[i]) / (float)ectopic->votes;
}

/* Returns the difference from the normal outline, over its limit, and learns from the beat. */
static float weigh_outline(struct ectopic *ectopic, const struct outline *outline, bool is_model)
{
	float scatter[2];
	int slip = 0;

	find_middle(&ectopic->scatter, scatter);

	const float limit = difference_limit + difference_per_scatter * scatter[0];
	const float difference = ectopic->votes > 0 ? compare(&ectopic->normal, outline, &slip) : 0;

	if (is_model) {
		if (ectopic->votes > 0)
			remember(&ectopic->scatter, difference);
		vote(ectopic, outline, slip, difference < limit);
	}
	return difference / limit;
}

/* Ectopic beats may be the majority, but not among those that end the longest intervals. */
static bool is_longest(float before, float last, float after)
{
	return before > 0.98f * fmaxf(last, after);
}

/* With no past to go by, the first beats are judged by those to come. */
static void look_ahead(struct ectopic *ectopic)
{
	const unsigned count = ectopic->added - ectopic->taken;
	float middle[2];

	ectopic->pace = (struct recent){0};
	for (unsigned place = 1; place < count && place <= ECTOPIC_RECENT; place++) {
		const float before = interval_at(ectopic, place);

		if (before > 0)
			remember(&ectopic->pace, before);
		if (is_longest(before, interval_at(ectopic, place - 1),
		               interval_at(ectopic, place + 1)))
			weigh_outline(ectopic, &waiting(ectopic, place)->outline, true);
	}
	/* Bigeminy is mostly a little under two to one, so the doubt leans the other way. */
	find_middle(&ectopic->pace, middle);
	for (int i = 0; i < ectopic->pace.count; i++)
		ectopic->pace.value[i] =
		    undo_drop(ectopic->pace.value[i], middle[0] * (1 + sway_share / 2));
}

/* By what share of the interval.  Breathing can bring a beat early too, but with no pause after. */
static float earliness(const struct ectopic *ectopic, float before, float after)
{
	const float usual = usual_interval(&ectopic->pace);
	const float due = ectopic->normals == 2 && ectopic->last_interval > 0
	                      ? fminf(ectopic->last_interval, latest_due * usual)
	                      : usual;

	if (before == 0 || before >= due)
		return 0;

	const float early = 1 - before / due, pause = fminf(after, ECTOPIC_AHEAD_SECONDS) / due - 1;

	return early + fmaxf(0, fminf(pause, early));
}

static void learn_pace(struct ectopic *ectopic, float before, bool is_ectopic)
{
	const float last = ectopic->last_interval;
	const float single = undo_drop(before, usual_interval(&ectopic->pace));

	if (before == 0)
		return;
	ectopic->drops = single < before ? ectopic->drops + 1 : 0;
	if (ectopic->normals > 0 && !is_ectopic)
		remember(&ectopic->pace, ectopic->drops <= MOST_DROPS ? single : before);
	/* An early beat and the pause after it make up two intervals. */
	else if (ectopic->normals == 0 && last > 0 && (!is_ectopic || before > run_seconds))
		remember(&ectopic->pace, (before + last) / 2);
}

static bool judge(struct ectopic *ectopic)
{
	const struct waiting *const own = waiting(ectopic, 0);
	const float before = interval_at(ectopic, 0), next = interval_at(ectopic, 1);
	/* A next beat that has not come yet is at least as late as the lookahead. */
	const float after = ectopic->added - ectopic->taken > 1 ? next : ECTOPIC_AHEAD_SECONDS;

	if (ectopic->pace.count == 0 ||
	    (own->beat.after_break && own->beat.seconds - ectopic->last_seconds > stale_seconds))
		look_ahead(ectopic);

	const float early = earliness(ectopic, before, after) / early_limit;
	const float difference =
	    weigh_outline(ectopic, &own->outline,
	                  early < 1 && is_longest(before, ectopic->last_interval,
	                                          fminf(after, ECTOPIC_AHEAD_SECONDS)));
	const bool is_ectopic = early * early + difference * difference > 1;

	learn_pace(ectopic, before, is_ectopic);
	ectopic->last_seconds = own->beat.seconds;
	ectopic->last_interval = before;
	ectopic->normals = is_ectopic ? 0 : ectopic->normals + (ectopic->normals < 2);
	return is_ectopic;
}

void ectopic_add(struct ectopic *ectopic, const struct detector_beat *beat,
                 const struct outline *outline)
{
	ectopic->queue[ectopic->added++ % ECTOPIC_MOST_WAITING] =
	    (struct waiting){*beat, outline != NULL ? *outline : (struct outline){{0}}};
}

bool ectopic_next(struct ectopic *ectopic, double before_seconds, struct detector_beat *beat)
{
	if (ectopic->taken == ectopic->added ||
	    !(waiting(ectopic, 0)->beat.seconds < before_seconds))
		return false;
	*beat = waiting(ectopic, 0)->beat;
	beat->ectopic = judge(ectopic);
	ectopic->taken++;
	return true;
}
