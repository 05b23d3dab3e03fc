#include "refine.h"

#include "quad.h"

#include <math.h>
#include <stdlib.h>

/*
 * A beat is timed on the anchor's wave if that is some share of its own chief wave.  The share is
 * this many times what its correlation with the template lacks: little, for a beat of that kind.
 */
static const float share_per_unlikeness = 5;
/* Of two waves near in size, R and S or the peaks of a notch, the earlier is the R wave. */
static const float later_share = 0.55f;
/* The anchor moves only to a wave this much taller, so that it stays on one peak of a notch. */
static const float anchor_bonus = 1.3f;

enum {
	APEX_REACH = 6,
	ANCHOR_REACH = APEX_REACH + 2,
	SNAP_REACH = 1,    /* from where the anchor falls */
	SIGNAL_REACH = 26, /* holds an outline around any apex */
	BASE_REACH = 11,   /* the baseline is taken this far to each side of the beat */
};

/*
 * Sums the rise into the signal around a tick, through a filter that delays nothing.  It has
 * zeros at 40 and 50 Hz for the hum, and gives back the sharpness that those take from an R wave.
 */
static void rebuild(const float *rise, float *signal)
{
	static const float taps[] = {0.5854102f, 0.3190983f, -0.0427051f, -0.0690983f};
	float sum = 0;

	for (int i = -SIGNAL_REACH; i <= SIGNAL_REACH; i++) {
		const float *const at = rise + i;

		signal[i] = sum += taps[0] * at[0] + taps[1] * (at[-1] + at[1]) +
		                   taps[2] * (at[-2] + at[2]) + taps[3] * (at[-3] + at[3]);
	}
}

/* Takes out the line through the baseline on each side. */
static void level(float *signal)
{
	const float *const before = signal - BASE_REACH, *const after = signal + BASE_REACH;
	const float left = (before[-1] + before[0] + before[1]) / 3;
	const float right = (after[-1] + after[0] + after[1]) / 3;

	for (int i = -SIGNAL_REACH; i <= SIGNAL_REACH; i++)
		signal[i] -= (left + right) / 2 + (right - left) / (2 * BASE_REACH) * (float)i;
}

static int find_top(const float *signal, float sign, int middle, int reach)
{
	int top = middle;
	float most = sign * signal[top];

	for (int i = middle - reach; i <= middle + reach; i++) {
		top = sign * signal[i] > most ? i : top;
		most = sign * signal[i] > most ? sign * signal[i] : most;
	}
	return top;
}

/* The R wave, unless the S wave is much the larger. */
static struct anchor choose_wave(const float *signal, int reach)
{
	const struct anchor up = {find_top(signal, 1, 0, reach), 1},
	                    down = {find_top(signal, -1, 0, reach), -1};
	const struct anchor first = up.tick < down.tick ? up : down,
	                    later = up.tick < down.tick ? down : up;

	return later_share * later.sign * signal[later.tick] > first.sign * signal[first.tick]
	           ? later
	           : first;
}

/* The first peak of a notch that is near the wave's own in size, or else that wave. */
static int find_first_peak(const float *signal, struct anchor wave)
{
	int peak = -ANCHOR_REACH;

	while (peak < wave.tick &&
	       (wave.sign * signal[peak] < later_share * wave.sign * signal[wave.tick] ||
	        find_top(signal, wave.sign, peak, 1) != peak))
		peak++;
	return peak;
}

static void move_anchor(struct anchor *anchor, const struct beat_template *template)
{
	float waves[BEAT_TICKS];

	template_draw(template, waves);

	float *const signal = waves + BEAT_TICKS / 2;

	for (int i = anchor->tick - 1; i <= anchor->tick + 1; i++)
		signal[i] *= anchor->sign * signal[i] > 0 ? anchor_bonus : 1;
	*anchor = choose_wave(signal, ANCHOR_REACH);
	anchor->tick = find_first_peak(signal, *anchor);
}

/* How far from the top, in that direction, the wave falls to half. */
static float half_width(const float *signal, int top, int direction)
{
	for (int at = top; abs(at + direction) <= SIGNAL_REACH; at += direction)
		if (signal[top] * (2 * signal[at + direction] - signal[top]) < 0)
			return (float)abs(at - top) + (signal[at] - signal[top] / 2) /
			                                  (signal[at] - signal[at + direction]);
	return (float)(SIGNAL_REACH - direction * top);
}

/* The vertex of the parabola through three ticks. */
static float vertex(const float *top)
{
	const float bend = 2 * top[0] - top[-1] - top[1];

	return bend == 0 ? 0 : fmaxf(-0.5f, fminf((top[1] - top[-1]) / (2 * bend), 0.5f));
}

static void cut_outline(const float *top, float shift, struct outline *outline)
{
	const float *const first = top - OUTLINE_TICKS / 2;

	/* The slope of the parabola through three ticks, which falls between ticks as the beat
	 * does. */
	for (int i = 0; i < OUTLINE_TICKS; i++)
		outline->slope[i] = (first[i + 1] - first[i - 1]) / 2 +
		                    shift * (first[i + 1] - 2 * first[i] + first[i - 1]);
}

/*
 * The correlation with the template half a tick to the better side.  A sharp beat that falls
 * between two ticks seems unlike its own kind at both.
 */
static float liken_between(const struct beat_template *template, const struct trace *trace,
                           int64_t tick)
{
	const float *const slope = trace_at(trace, TRACE_SLOPE, tick) - BEAT_TICKS / 2;
	float most = 0;

	for (int side = -1; side <= 1; side += 2) {
		float between[BEAT_TICKS];

		for (int i = 0; i < BEAT_TICKS; i++)
			between[i] = slope[i] + slope[i + side];
		most = fmaxf(most, quad_dot(between, template->form, BEAT_TICKS) /
		                       sqrtf(quad_dot(between, between, BEAT_TICKS) + 1e-36f));
	}
	return most;
}

struct apex refine_beat(struct anchor *anchor, const struct beat_template *template,
                        const struct trace *trace, int64_t tick)
{
	float values[2 * SIGNAL_REACH + 1], *const signal = values + SIGNAL_REACH, likeness = 0;
	const int slip = template_align(template, trace, tick, REFINE_REACH_TICKS, &likeness);
	int top;

	rebuild(trace_at(trace, TRACE_RISE, tick), signal);
	level(signal);
	move_anchor(anchor, template);
	top = choose_wave(signal, APEX_REACH).tick;
	if (abs(slip + anchor->tick) + SNAP_REACH <= REFINE_REACH_TICKS) {
		const int anchored =
		    find_top(signal, anchor->sign, slip + anchor->tick, SNAP_REACH);

		if (anchored != top)
			likeness = fmaxf(likeness, liken_between(template, trace, tick + slip));
		top = anchor->sign * signal[anchored] >
		              share_per_unlikeness * (1 - likeness) * fabsf(signal[top])
		          ? anchored
		          : top;
	}

	const float shift = vertex(signal + top);
	struct apex apex = {.tick = (double)(tick + top) + shift,
	                    .width_ticks =
	                        half_width(signal, top, -1) + half_width(signal, top, 1)};

	cut_outline(signal + top, shift, &apex.outline);
	return apex;
}
