#include "peak.h"

#include "quad.h"

#include <math.h>
#include <stdlib.h>

/* A peak must stand this many times as high as the floor.  A steady tone stays under the second. */
static const float least_contrast = 1.1f;
static const float tone_contrast = 1.3f;
/* In steepness, the high band, which is the weaker, counts double. */
static const float high_weight = 2.0f;
/* A step ends further from where it began than this share of its swing. */
static const float step_share = 0.85f;
/* The steepest slope of a sine is 1.41 times its root mean square, and that of a beat more. */
static const float least_crest = 1.7f;
/* The hum filter takes the power of a lone sample down about twenty times, a QRS's about three. */
static const float spike_loss = 10.0f;
/* Where an R and an S wave are near in size, the earlier is the R wave. */
static const float earlier_bonus = 0.3f;
/* Polarity follows about the last five beats of a shape. */
static const float polarity_gain = 0.2f;

enum {
	QRS_REACH = 10,  /* ticks on each side of a peak that hold even a wide complex */
	APEX_REACH = 7,  /* and that hold its apex */
	TRACE_REACH = 16 /* and that reach the baseline, which is taken 10 to 14 away */
};

/* Bit n tells whether power[n] tops the three ticks on each side. */
static uint64_t find_maxima(const float *power)
{
	uint64_t maxima = 0;

	for (int i = 0; i < BLOCK_TICKS; i += 16) {
		lanes bits = {0};

#pragma GCC unroll 4
		for (int j = 0; j < 16; j += 4) {
			const float *at = power + i + j;
			quad own = quad_load(at);

			bits |= (own > quad_load(at - 3)) & (own > quad_load(at - 2)) &
			        (own > quad_load(at - 1)) & (own >= quad_load(at + 1)) &
			        (own >= quad_load(at + 2)) & (own >= quad_load(at + 3)) &
			        ((lanes){1, 2, 4, 8} << j);
		}
		maxima |= (uint64_t)(bits[0] | bits[1] | bits[2] | bits[3]) << i;
	}
	return maxima;
}

void peaks_find(struct peaks *peaks, const struct envelope *envelope, int64_t end)
{
	int64_t first = envelope->ticks - PEAK_DELAY - BLOCK_TICKS;
	const float *power = envelope->power + (first - envelope->origin);

	for (int i = peaks->count - 1; i >= 0 && peaks->peak[i].tick >= first - BLOCK_TICKS; i--)
		peaks->peak[i].floor = envelope_floor(envelope, peaks->peak[i].tick);
	for (uint64_t maxima = find_maxima(power); maxima != 0; maxima &= maxima - 1) {
		int at = __builtin_ctzll(maxima);
		int64_t tick = first + at;

		if (tick < 0 || tick >= end || peaks->count == MOST_PEAKS)
			continue;
		struct heights floor = envelope_floor(envelope, tick);

		if (power[at] < square(least_contrast * floor.mixed))
			continue;
		struct peak *peak = &peaks->peak[peaks->count++];

		*peak = (struct peak){.envelope = envelope, .tick = tick, .floor = floor};
		envelope_energy(envelope, tick, peak->energy);
		peak->height = (struct heights){sqrtf(power[at]), sqrtf(peak->energy[BAND_LOW])};
		peak->steepness =
		    sqrtf(peak->energy[BAND_MIDDLE] + high_weight * peak->energy[BAND_HIGH]);
	}
}

/* Whether the trace moves to a new level and stays there, or hardly moves, apart from any ramp. */
static bool is_step_or_flicker(const float *smooth, float resolution)
{
	float ramp =
	    middle_of(mean_of_eight(smooth - QRS_REACH - 8), 0, mean_of_eight(smooth + QRS_REACH));
	float value = 0, highest = 0, lowest = 0;

	for (int i = -QRS_REACH; i < QRS_REACH; i++) {
		value += smooth[i] - ramp;
		highest = greater(highest, value);
		lowest = lesser(lowest, value);
	}
	return fabsf(value) > step_share * (highest - lowest) || highest - lowest < 2 * resolution;
}

/* Whether it is hardly steeper than the trace around it, as a part of a sine or a triangle is. */
static bool is_wave(const float *smooth)
{
	float mean = 0, power = 0, steepest = 0;

	for (int i = -2 * QRS_REACH; i < 2 * QRS_REACH; i++)
		mean += smooth[i] / (4 * QRS_REACH);
	for (int i = -2 * QRS_REACH; i < 2 * QRS_REACH; i++) {
		power += square(smooth[i] - mean) / (4 * QRS_REACH);
		steepest = greater(steepest, square(smooth[i] - mean));
	}
	return steepest < square(least_crest) * power;
}

bool peak_is_fault(const struct peak *peak, bool may_be_sharp)
{
	const float *smooth = peak_smooth(peak);
	const float *rise = peak->envelope->rise + (peak->tick - peak->envelope->origin);
	/* The power on each side is taken off with a margin, or hum would make spikes of all beats.
	 */
	float sharp =
	    quad_dot(rise - 6, rise - 6, 12) -
	    0.6f * (quad_dot(rise - 18, rise - 18, 12) + quad_dot(rise + 6, rise + 6, 12));

	return peak->height.mixed < tone_contrast * peak->floor.mixed || is_wave(smooth) ||
	       is_step_or_flicker(smooth, peak->envelope->resolution) ||
	       (!may_be_sharp && sharp > spike_loss * quad_dot(smooth - 6, smooth - 6, 12));
}

/* Sums the slope into the trace, less its baseline, for TRACE_REACH ticks on each side. */
static void rebuild(const float *smooth, float *trace)
{
	float sum = 0;

	for (int i = -TRACE_REACH; i < TRACE_REACH; i++)
		trace[i] = sum += smooth[i];
	float left = (trace[-14] + trace[-12] + trace[-10]) / 3;
	float right = (trace[14] + trace[12] + trace[10]) / 3;
	float tilt = (right - left) / 24, middle = (left + right) / 2;

#pragma GCC unroll 8
	for (int i = -TRACE_REACH; i < TRACE_REACH; i += 4) {
		/* Gives back the sharpness that the hum filter takes from the R wave. */
		quad bend = quad_load(smooth + i) - quad_load(smooth + i + 1);
		quad baseline =
		    quad_of(middle) + quad_of(tilt) * ((quad){0, 1, 2, 3} + quad_of((float)i));

		quad_store(trace + i, quad_load(trace + i) + bend - baseline);
	}
}

/* How far from `top`, in that direction, the trace falls to half. */
static float half_width(const float *trace, int top, int direction)
{
	for (int at = top; abs(at + direction) < TRACE_REACH; at += direction)
		if (trace[top] * (2 * trace[at + direction] - trace[top]) < 0)
			return (float)abs(at - top) +
			       (trace[at] - trace[top] / 2) / (trace[at] - trace[at + direction]);
	return (float)(TRACE_REACH - 1 - direction * top);
}

struct apex peak_apex(const struct peak *peak, float *polarity)
{
	float values[2 * TRACE_REACH], *trace = values + TRACE_REACH;
	float high = -INFINITY, low = INFINITY;
	int highest = 0, lowest = 0;

	rebuild(peak_smooth(peak), trace);
	for (int i = -APEX_REACH; i <= APEX_REACH; i++) {
		highest = trace[i] > high ? i : highest;
		lowest = trace[i] < low ? i : lowest;
		high = greater(high, trace[i]);
		low = lesser(low, trace[i]);
	}
	if (high == low)
		return (struct apex){(double)peak->tick, 0};
	float vote = (high + low) / (fabsf(high) + fabsf(low)) +
	             (highest < lowest ? earlier_bonus : -earlier_bonus);

	*polarity += polarity_gain * (vote - *polarity);
	int top = *polarity + polarity_gain * vote > 0 ? highest : lowest;

	/* The vertex of the parabola through three ticks. */
	float bend = 2 * trace[top] - trace[top - 1] - trace[top + 1];
	float shift = bend == 0 ? 0 : (trace[top + 1] - trace[top - 1]) / (2 * bend);

	return (struct apex){(double)(peak->tick + top) + greater(-0.5f, lesser(shift, 0.5f)),
	                     half_width(trace, top, -1) + half_width(trace, top, 1)};
}
