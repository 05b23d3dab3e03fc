/*
 * The belief is the Viterbi algorithm for two states, heart and no heart, with a cost for changing.
 * Once one state leads by that cost, both likeliest paths run through it, and all that waits is
 * decided.  Page's cumulative sum (1954) is the same test.
 */
#include "pick.h"

#include <math.h>
#include <string.h>

/* All of these are logarithms of odds. */
static const float change_cost = 10;
/* A recording may well hold no heart, so three sure beats must show one. */
static const float first_belief = -5;
/* No single candidate is proof, however sure the network is. */
static const float most_evidence = 5;
/* Below this, the trace around a candidate speaks against a heart. */
static const float least_heart_odds = 0;
/* Noise has many faint beats, so only a sure one speaks for a heart: above these, at first and
 * later. */
static const float first_sure_odds = 1.5f;
static const float later_sure_odds = 1;
static const float beat_gain = 2;
/* A faint one speaks against it by this much at most. */
static const float faint_cost = 0.5f;

/* Anything like a beat is like a heart too, so the heart's odds are a mean over half a second. */
static const float follow = 0.08f;

/* A candidate that speaks against a heart needs one this near that speaks for it. */
static const float company_seconds = 3;

/* Below any score. */
static const float absent_odds = -1e4f;

void pick_start(struct pick *pick)
{
	*pick = (struct pick){
	    .frames = -PICK_APART_FRAMES, .belief = first_belief, .sure_tick = INT32_MIN};
	for (int i = 0; i < 2 * PICK_APART_FRAMES; i++)
		pick->beat_odds[i] = absent_odds;
}

static struct candidate *queued(struct pick *pick, unsigned count)
{
	return &pick->queue[count % PICK_MOST_WAITING];
}

/* Noise between two stretches of heart has a faint candidate now and then, far from any sure one.
 */
static bool has_company(struct pick *pick, unsigned own)
{
	const int64_t tick = queued(pick, own)->tick,
	              reach = (int64_t)(company_seconds * TICKS_PER_SECOND);

	for (unsigned count = own;
	     count != pick->added && queued(pick, count)->tick <= tick + reach; count++)
		if (queued(pick, count)->evidence > 0)
			return true;
	return tick <= pick->sure_tick + reach;
}

static void decide(struct pick *pick, bool is_heart)
{
	struct candidate *const candidate = queued(pick, pick->decided);

	candidate->is_beat = is_heart && has_company(pick, pick->decided);
	pick->sure_tick = candidate->evidence > 0 ? candidate->tick : pick->sure_tick;
	pick->decided++;
}

static float weigh(const struct pick *pick, float beat_odds)
{
	const float sure_odds = pick->is_following ? later_sure_odds : first_sure_odds;
	const float of_beat = fmaxf(beat_gain * (beat_odds - sure_odds), -faint_cost);
	const float of_trace = fmaxf(pick->heart_odds - least_heart_odds, -most_evidence);

	return fminf(fminf(of_beat, of_trace), most_evidence);
}

static void add(struct pick *pick, int64_t tick, float beat_odds)
{
	const float evidence = weigh(pick, beat_odds);

	*queued(pick, pick->added++) = (struct candidate){tick, evidence, false};
	pick->belief += evidence;
	if (fabsf(pick->belief) < change_cost)
		return;
	pick->is_following = pick->belief > 0;
	pick->belief = copysignf(change_cost, pick->belief);
	while (pick->decided != pick->added)
		decide(pick, pick->is_following);
}

/* A belief that was earned before this candidate is no reason to keep it. */
static void decide_oldest(struct pick *pick)
{
	float since = 0;

	for (unsigned count = pick->decided; count != pick->added; count++)
		since += queued(pick, count)->evidence;
	decide(pick, pick->belief > 0 && since > -most_evidence / 2);
}

static bool is_peak(const float *odds)
{
	for (int apart = 1; apart <= PICK_APART_FRAMES; apart++)
		if (odds[-apart] >= odds[0] || odds[apart] > odds[0])
			return false;
	return true;
}

/* The middle of the probability around a peak, in ticks from the start of its frame. */
static int centre(const float *odds)
{
	float sum = 0, moment = 0;

	for (int i = -2; i <= 2; i++) {
		const float probability = 1 / (1 + expf(-fmaxf(odds[i], -30)));

		sum += probability;
		moment += probability * (float)i;
	}
	return (int)floorf((moment / sum + 0.5f) * FRAME_TICKS);
}

void pick_take(struct pick *pick, const struct scores *scores, unsigned present)
{
	const float *const odds = pick->beat_odds + PICK_APART_FRAMES;
	const float least_odds = logf(PICK_THRESHOLD / (1 - PICK_THRESHOLD));

	for (int i = 0; i < BLOCK_FRAMES; i++)
		pick->beat_odds[2 * PICK_APART_FRAMES + i] =
		    present >> i & 1 ? scores->odds[OUTPUT_BEAT][i] : absent_odds;
	for (int i = 0; i < BLOCK_FRAMES; i++, pick->frames++) {
		if (present >> i & 1)
			pick->heart_odds +=
			    follow * (scores->odds[OUTPUT_HEART][i] - pick->heart_odds);
		if (odds[i] > least_odds && is_peak(odds + i))
			add(pick, pick->frames * FRAME_TICKS + centre(odds + i), odds[i]);
	}
	memcpy(pick->beat_odds, pick->beat_odds + BLOCK_FRAMES,
	       sizeof(float[2 * PICK_APART_FRAMES]));
	while (pick->decided != pick->added &&
	       queued(pick, pick->decided)->tick <
	           (pick->frames - PICK_PATIENCE_FRAMES) * FRAME_TICKS)
		decide_oldest(pick);
}

bool pick_next(struct pick *pick, struct candidate *candidate)
{
	if (pick->taken == pick->decided)
		return false;
	*candidate = *queued(pick, pick->taken++);
	return true;
}

int64_t pick_horizon(const struct pick *pick)
{
	return pick->taken != pick->added ? pick->queue[pick->taken % PICK_MOST_WAITING].tick
	                                  : (pick->frames - 2) * FRAME_TICKS;
}
