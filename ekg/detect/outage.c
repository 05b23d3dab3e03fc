#include "outage.h"

#include <math.h>

/* An interval this many times the usual has room for a lost beat. */
static const double long_ratio = 1.5;
/* This long without a beat, a trace must be clean whatever the rate, and an end is unreadable. */
static const double longest_wait_seconds = 3;
/* No living trace is flat for longer. */
static const double flat_seconds = 1.2;
/* P waves are less steep than this share of a beat, and noise that hides a beat is steeper. */
static const float loud_share = 0.4f;
/* A loose electrode picks up hum, which only the samples as they came still show. */
static const float hum_ratio = 1.5f;
/* The usual values follow about the last eight beats. */
static const float follow = 0.125f;

enum {
	T_WAVE_TICKS = 56, /* after a beat, and */
	ONSET_TICKS = 20,  /* before one, what is loud is the beat's own */
};

static double seconds_at(const struct outage *outage, double tick)
{
	return tick / TICKS_PER_SECOND + outage->skipped_seconds;
}

static void look_at_gaps(struct outage *outage, uint64_t missing)
{
	struct outage_tally *const tally = &outage->tally;

	if (tally->missing == 0)
		tally->gap_from =
		    seconds_at(outage, (double)(outage->tick + __builtin_ctzll(missing)));
	tally->gap_to =
	    seconds_at(outage, (double)(outage->tick + BLOCK_TICKS - __builtin_clzll(missing)));
	tally->missing += (double)__builtin_popcountll(missing) / TICKS_PER_SECOND;
}

/* Looks at the ticks from `first` up to `end` of a block. */
static void look_at_block(struct outage *outage, const struct trace_block *block, int first,
                          int end)
{
	struct outage_tally *const tally = &outage->tally;
	const uint64_t missing =
	    block->missing >> first & UINT64_MAX >> (BLOCK_TICKS - (end - first));
	const int64_t start = outage->tick - first, quiet_from = outage->last_tick + T_WAVE_TICKS;

	if (missing != 0)
		look_at_gaps(outage, missing);
	if (block->flat)
		tally->flat +=
		    (double)(end - first - __builtin_popcountll(missing)) / TICKS_PER_SECOND;
	for (int tick = first - first % FRAME_TICKS; tick < end && tally->loud_tick == 0;
	     tick += FRAME_TICKS)
		if (start + tick > quiet_from &&
		    block->size[TRACE_SLOPE][tick / FRAME_TICKS] > loud_share * outage->usual_slope)
			tally->loud_tick = start + tick;
	if (tally->loud_tick == 0 && start > quiet_from &&
	    block->steepest > hum_ratio * outage->usual_step)
		tally->loud_tick = start + BLOCK_TICKS;
}

void outage_advance(struct outage *outage, const struct trace *trace, int64_t tick)
{
	while (outage->tick < tick) {
		const int first = (int)(outage->tick % BLOCK_TICKS);
		const int64_t end = first + tick - outage->tick;
		const int own_end = end < BLOCK_TICKS ? (int)end : BLOCK_TICKS;

		look_at_block(outage, trace_block(trace, outage->tick / BLOCK_TICKS), first,
		              own_end);
		outage->tick += own_end - first;
	}
}

void outage_doubt(struct outage *outage)
{
	outage->tally.troubled = true;
}

void outage_skip(struct outage *outage, double all_seconds, bool missing)
{
	*(missing ? &outage->tally.missing : &outage->tally.flat) +=
	    all_seconds - outage->skipped_seconds;
	outage->skipped_seconds = all_seconds;
}

static enum detector_fault prevailing_fault(const struct outage_tally *tally, double seconds)
{
	/* The edges of the trouble, with the last and the next beat, make up about a second. */
	const double other = seconds - tally->missing - tally->flat - 1;

	if (tally->missing > 0 && tally->missing >= tally->flat && tally->missing >= other)
		return DETECTOR_MISSING;
	return tally->flat > 0 && tally->flat >= other ? DETECTOR_FLAT : DETECTOR_NOISE;
}

/*
 * The stretch up to a beat or the end.  A gap's edges are known exactly.  Other trouble begins,
 * on average, half an interval after the last beat, and ends as long before the next.
 */
static struct detector_stretch find_stretch(const struct outage *outage, double until, bool is_beat)
{
	const struct outage_tally *const tally = &outage->tally;
	const double since = outage->last_seconds, length = until - since;
	const double usual =
	    outage->usual_seconds > 0 ? outage->usual_seconds : longest_wait_seconds / long_ratio;
	const double room = fmin(long_ratio * usual, longest_wait_seconds),
	             margin = fmin(usual / 2, length / 3);
	const bool gap = tally->missing > 0, between = is_beat && outage->beats > 0;
	const bool troubled =
	    gap || tally->troubled || tally->flat > flat_seconds ||
	    (tally->loud_tick > 0 && tally->loud_tick < outage->tick - ONSET_TICKS);
	struct detector_stretch stretch = {tally->gap_from, fmin(tally->gap_to, until),
	                                   gap ? DETECTOR_MISSING : DETECTOR_READABLE};

	if (between ? !troubled || length <= room
	            : length <= longest_wait_seconds && (is_beat || outage->beats > 0))
		return stretch;
	if (!gap || stretch.from_seconds - since > room)
		stretch.from_seconds = outage->beats > 0 ? since + margin : 0;
	if (!gap || until - stretch.to_seconds > room)
		stretch.to_seconds = is_beat ? until - margin : until;
	if (!gap || stretch.from_seconds < tally->gap_from || stretch.to_seconds > tally->gap_to)
		stretch.fault = prevailing_fault(tally, length);
	return stretch;
}

static void learn_sizes(struct outage *outage, const struct trace *trace, int64_t tick)
{
	const float share = fmaxf(follow, 1 / (float)(outage->beats + 1));
	float slope = 0, step = 0;

	for (int64_t at = tick > 8 ? tick - 8 : 0; at <= tick + 8; at += FRAME_TICKS) {
		const struct trace_block *const block = trace_block(trace, at / BLOCK_TICKS);
		const float own = block->size[TRACE_SLOPE][at % BLOCK_TICKS / FRAME_TICKS];

		slope = own > slope ? own : slope;
		step = block->steepest > step ? block->steepest : step;
	}
	outage->usual_slope += share * (slope - outage->usual_slope);
	outage->usual_step += share * (step - outage->usual_step);
}

bool outage_take_beat(struct outage *outage, const struct trace *trace, double tick,
                      struct detector_beat *beat, struct detector_stretch *stretch)
{
	const double seconds = seconds_at(outage, tick), interval = seconds - outage->last_seconds;

	outage_advance(outage, trace, (int64_t)tick + 1);
	if (tick < 0 || interval < 0 ||
	    (outage->tally.missing > 0 && outage->tally.gap_to > seconds))
		return false;
	*stretch = find_stretch(outage, seconds, true);
	*beat = (struct detector_beat){.seconds = seconds,
	                               .after_break = stretch->fault != DETECTOR_READABLE ||
	                                              outage->beats == 0};
	/* A pause must not pass for the pace, and a pace that has slowed must not pass for losses.
	 */
	if (!beat->after_break || (outage->beats > 0 && interval < longest_wait_seconds))
		outage->usual_seconds +=
		    (outage->usual_seconds > 0 ? follow : 1) *
		    (fmin(interval, longest_wait_seconds) - outage->usual_seconds);
	learn_sizes(outage, trace, (int64_t)tick);
	outage->beats++;
	outage->last_tick = (int64_t)tick;
	outage->last_seconds = seconds;
	outage->tally = (struct outage_tally){0};
	return true;
}

struct detector_stretch outage_finish(const struct outage *outage, double end_seconds)
{
	return find_stretch(outage, end_seconds, false);
}
