#include "outage.h"

#include "quad.h"

#include <math.h>

/* An interval this many times the usual has room for a lost beat. */
static const double long_ratio = 1.5;
/* A longer pause is far more often a lost signal than a heart that stood still. */
static const double longest_pause_seconds = 4;
/* So is a shorter one in which the trace is flat for longer than any diastole. */
static const double flat_seconds = 1.2;

enum { BLOCKS = sizeof((struct outage *)0)->blocks / sizeof(struct outage_block) };

static double seconds(int64_t ticks)
{
	return (double)ticks / TICKS_PER_SECOND;
}

void outage_take(struct outage *outage, const struct slope_block *block)
{
	/* A line is still flat when its last bit flickers, a few times in a block. */
	float power = quad_dot(block->rise, block->rise, BLOCK_TICKS);

	outage->blocks[outage->block_count++ % BLOCKS] =
	    (struct outage_block){block->missing, power <= 4 * square(block->resolution)};
}

void outage_advance(struct outage *outage, int64_t tick)
{
	struct outage_tally *tally = &outage->tally;

	while (outage->tick < tick) {
		const struct outage_block *block =
		    &outage->blocks[outage->tick / BLOCK_TICKS % BLOCKS];
		int64_t first = outage->tick % BLOCK_TICKS;
		int64_t count = tick - outage->tick < BLOCK_TICKS - first ? tick - outage->tick
		                                                          : BLOCK_TICKS - first;
		uint64_t missing = block->missing >> first & UINT64_MAX >> (BLOCK_TICKS - count);
		int64_t present = count;

		if (missing != 0) {
			if (tally->missing == 0)
				tally->gap_from = outage->tick + __builtin_ctzll(missing);
			tally->gap_to = outage->tick + BLOCK_TICKS - __builtin_clzll(missing);
			present -= __builtin_popcountll(missing);
		}
		tally->missing += count - present;
		tally->flat += block->flat ? present : 0;
		outage->tick += count;
	}
}

enum detector_fault outage_fault(const struct outage *outage)
{
	const struct outage_tally *tally = &outage->tally;
	int64_t other = outage->tick - (int64_t)(outage->last_seconds * TICKS_PER_SECOND) -
	                tally->missing - tally->flat;

	/* The edges of the trouble, with the last and the next beat, make up about a second. */
	other -= TICKS_PER_SECOND;
	if (tally->missing > 0 && tally->missing >= tally->flat && tally->missing >= other)
		return DETECTOR_MISSING;
	return tally->flat > 0 && tally->flat >= other ? DETECTOR_FLAT : DETECTOR_NOISE;
}

/*
 * Reports the stretch, if any, up to a beat or the end.  A gap's edges are known exactly.  Other
 * trouble begins, on average, half an interval after the last beat, and ends as long before.
 */
static bool report(struct outage *outage, double until, bool is_beat, double usual)
{
	const struct outage_tally *tally = &outage->tally;
	double since = outage->last_seconds, margin = fmin(usual / 2, (until - since) / 3);
	struct detector_stretch stretch = {seconds(tally->gap_from),
	                                   fmin(seconds(tally->gap_to), until), DETECTOR_MISSING};
	bool gap = tally->missing > 0,
	     trouble = tally->doubted || seconds(tally->flat) > flat_seconds;

	if (until - since > fmin(longest_pause_seconds, trouble ? long_ratio * usual : INFINITY) ||
	    (outage->beats == 0 && !is_beat)) {
		if (!gap || stretch.from_seconds - since > long_ratio * usual)
			stretch.from_seconds = outage->beats > 0 ? since + margin : 0;
		if (!gap || until - stretch.to_seconds > long_ratio * usual)
			stretch.to_seconds = is_beat ? until - margin : until;
		stretch.fault = outage_fault(outage);
	} else if (!gap) {
		return false;
	}
	if (outage->listener.unreadable != NULL && stretch.from_seconds < stretch.to_seconds)
		outage->listener.unreadable(outage->listener.context, &stretch);
	return true;
}

bool outage_beat(struct outage *outage, struct detector_beat beat, double usual_seconds)
{
	int64_t tick = (int64_t)(beat.seconds * TICKS_PER_SECOND);

	outage_advance(outage, tick + 1);
	if (outage->tally.missing > 0 && outage->tally.gap_to > tick)
		return false;
	beat.after_break = report(outage, beat.seconds, true, usual_seconds) || outage->beats == 0;
	outage->beats++;
	outage->last_seconds = beat.seconds;
	outage->tally = (struct outage_tally){0};
	if (outage->listener.beat != NULL)
		outage->listener.beat(outage->listener.context, &beat);
	return !beat.after_break;
}

void outage_finish(struct outage *outage, double end_seconds, double usual_seconds)
{
	outage_advance(outage, (int64_t)(end_seconds * TICKS_PER_SECOND + 1e-6));
	report(outage, end_seconds, false, usual_seconds);
}
