#include "slope.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "quad.h"

/* A gap up to this long cannot hide a QRS complex, and is bridged by a straight line. */
static const double bridged_seconds = 0.035;

/* Steps outside this range would overflow or go subnormal when squared as floats. */
static const float largest_step = 1e15f;
static const float least_step = 1e-15f;

/* The resampling filter keeps the QRS band, and stops what would fold back into it. */
static const double cutoff_hz = 42;
static const double kernel_seconds = 0.16;
/* Kernels are tabulated this finely; a coarser table would turn hum into noise. */
static const double phases_per_second = 25600;

enum { SPARE_STEPS = 2048 };
enum { MASKS = 4 }; /* blocks that input can be ahead of output, rounded up */

struct slope {
	slope_receiver *receive;
	void *context;
	struct slope_block block;
	int filled;
	int64_t blocks;
	uint64_t masks[MASKS];

	double last;     /* NaN before the first sample and in a long gap */
	int64_t absent;  /* samples since the last */
	int64_t bridged; /* the most of them that are bridged */

	double samples_per_tick;
	int taps; /* 0 when the rate needs no change */
	int phases;
	int64_t steps;       /* taken so far */
	int64_t due;         /* the number of steps that completes the next tick */
	const float *kernel; /* for that tick */
	int held;
	float *history; /* room for the taps and SPARE_STEPS */
	float kernels[];
};

static void make_kernel(float *kernel, int taps, double centre, double rate_hz)
{
	double cutoff = fmin(cutoff_hz, rate_hz / 2), sum = 0;

	for (int i = 0; i < taps; i++) {
		double seconds = (i - centre) / rate_hz;
		double angle = 2 * M_PI * cutoff * seconds;
		double taper = cos(M_PI * fmin(fabs(seconds) / kernel_seconds, 0.5));

		kernel[i] = (float)(taper * taper * (angle == 0 ? 1 : sin(angle) / angle));
		sum += kernel[i];
	}
	for (int i = 0; i < taps; i++)
		kernel[i] *= (float)(rate_hz / TICKS_PER_SECOND / sum);
}

/*
 * The number of steps that completes a tick; its fraction tells the kernel.  A step lies half a
 * sample before its sample, and a rise half a tick before its tick.
 */
static double steps_for(const struct slope *slope, int64_t tick)
{
	return ((double)tick - 0.5) * slope->samples_per_tick + 1.5 + slope->taps / 2.0;
}

static void aim_at_next_tick(struct slope *slope)
{
	double steps = steps_for(slope, slope->blocks * BLOCK_TICKS + slope->filled);

	slope->due = (int64_t)steps;
	slope->kernel = slope->kernels +
	                slope->taps * (ptrdiff_t)((steps - (double)slope->due) * slope->phases);
}

struct slope *slope_new(double rate_hz, slope_receiver *receive, void *context)
{
	int taps = rate_hz == TICKS_PER_SECOND ? 0 : 4 * (int)ceil(kernel_seconds * rate_hz / 4);
	int phases = (int)ceil(phases_per_second / rate_hz);
	struct slope *slope =
	    calloc(1, sizeof *slope + sizeof(float) * (size_t)(taps * (phases + 1) + SPARE_STEPS));

	if (slope == NULL)
		return NULL;
	slope->receive = receive;
	slope->context = context;
	slope->block.resolution = INFINITY;
	slope->last = NAN;
	slope->bridged = (int64_t)(bridged_seconds * rate_hz);
	slope->samples_per_tick = rate_hz / TICKS_PER_SECOND;
	slope->taps = slope->held = taps;
	slope->phases = phases;
	slope->history = slope->kernels + (ptrdiff_t)taps * phases;
	for (int phase = 0; phase < phases && taps > 0; phase++)
		make_kernel(slope->kernels + (ptrdiff_t)phase * taps, taps,
		            taps / 2.0 - 1 + (phase + 0.5) / phases, rate_hz);
	aim_at_next_tick(slope);
	return slope;
}

static void deliver(struct slope *slope)
{
	uint64_t *mask = &slope->masks[slope->blocks++ % MASKS];

	slope->block.missing = *mask;
	*mask = 0;
	slope->filled = 0;
	slope->receive(slope->context, &slope->block);
}

/* Where the next steps go, and how many may go there before `advance` is called. */
static float *vacancy(struct slope *slope, size_t *room)
{
	if (slope->taps == 0) {
		*room = (size_t)(BLOCK_TICKS - slope->filled);
		return slope->block.rise + slope->filled;
	}
	if (slope->held == slope->taps + SPARE_STEPS) {
		memmove(slope->history, slope->history + SPARE_STEPS,
		        sizeof(float) * (size_t)slope->taps);
		slope->held = slope->taps;
	}
	/* The block's resolution must not depend on later samples, or it would on how they are fed.
	 */
	int64_t to_block =
	    (int64_t)steps_for(slope, (slope->blocks + 1) * BLOCK_TICKS - 1) - slope->steps;
	int64_t spare = slope->taps + SPARE_STEPS - slope->held;

	*room = (size_t)(to_block < spare ? to_block : spare);
	return slope->history + slope->held;
}

static void advance(struct slope *slope, int count)
{
	slope->steps += count;
	if (slope->taps == 0) {
		if ((slope->filled += count) == BLOCK_TICKS)
			deliver(slope);
		return;
	}
	slope->held += count;
	while (slope->due <= slope->steps) {
		const float *end = slope->history + slope->held - (slope->steps - slope->due);

		slope->block.rise[slope->filled] =
		    quad_dot(end - slope->taps, slope->kernel, slope->taps);
		if (++slope->filled == BLOCK_TICKS)
			deliver(slope);
		aim_at_next_tick(slope);
	}
}

static float tame(double step)
{
	float size = fabsf((float)step);

	return size > least_step && size < largest_step ? (float)step : 0;
}

static void put_steps(struct slope *slope, double step, int64_t count, bool missing)
{
	for (size_t room; count > 0; count--) {
		if (missing) {
			/* Rounding must not move a gap into the tick before it. */
			int64_t tick =
			    (int64_t)((double)slope->steps / slope->samples_per_tick + 1e-6);

			slope->masks[tick / BLOCK_TICKS % MASKS] |= UINT64_C(1)
			                                            << tick % BLOCK_TICKS;
		}
		*vacancy(slope, &room) = tame(step);
		advance(slope, 1);
	}
}

/* Takes any sample at all. */
static void take_one(struct slope *slope, double sample)
{
	if (isfinite(sample)) {
		double step = sample - slope->last;

		if (tame(step) != 0)
			slope->block.resolution =
			    lesser(slope->block.resolution, fabsf(tame(step)));
		put_steps(slope, step / (double)(slope->absent + 1), slope->absent + 1, false);
		slope->absent = 0;
		slope->last = sample;
	} else if (++slope->absent > slope->bridged || isnan(slope->last)) {
		put_steps(slope, 0, slope->absent, true);
		slope->absent = 0;
		slope->last = NAN;
	}
}

/* A quick take_one, by fours, after samples[-1].  Stops at a gap, and returns how many it took. */
static size_t take_run(struct slope *slope, const double *samples, size_t count)
{
	size_t room, taken = 0;
	float *steps = vacancy(slope, &room);
	quad least = quad_of(slope->block.resolution);

	for (; taken + 4 <= count && taken + 4 <= room; taken += 4) {
		const double *at = samples + taken;
		quad step = {(float)(at[0] - at[-1]), (float)(at[1] - at[0]),
		             (float)(at[2] - at[1]), (float)(at[3] - at[2])};
		quad size = (quad)((lanes)step & INT32_MAX);
		lanes moves = size > quad_of(least_step);

		if (!(quad_sum(size) < largest_step))
			break;
		least = quad_choose(moves & (size < least), size, least);
		quad_store(steps + taken, (quad)((lanes)step & moves));
	}
	slope->last = samples[(ptrdiff_t)taken - 1];
	slope->block.resolution = quad_least(least);
	advance(slope, (int)taken);
	return taken;
}

void slope_feed(struct slope *slope, const double *samples, size_t count)
{
	for (size_t done = 0, taken; done < count; done += taken) {
		taken = done > 0 && isfinite(samples[done - 1])
		            ? take_run(slope, samples + done, count - done)
		            : 0;
		if (taken == 0)
			take_one(slope, samples[done + taken++]);
	}
}
