#include "resample.h"

#include "quad.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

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

struct resampler {
	block_receiver *receive;
	void *context;
	struct block block;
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
static double steps_for(const struct resampler *resampler, int64_t tick)
{
	return ((double)tick - 0.5) * resampler->samples_per_tick + 1.5 + resampler->taps / 2.0;
}

static void aim_at_next_tick(struct resampler *resampler)
{
	double steps = steps_for(resampler, resampler->blocks * BLOCK_TICKS + resampler->filled);

	resampler->due = (int64_t)steps;
	resampler->kernel =
	    resampler->kernels +
	    resampler->taps * (ptrdiff_t)((steps - (double)resampler->due) * resampler->phases);
}

struct resampler *resample_new(double rate_hz, block_receiver *receive, void *context)
{
	int taps = rate_hz == TICKS_PER_SECOND ? 0 : 4 * (int)ceil(kernel_seconds * rate_hz / 4);
	int phases = (int)ceil(phases_per_second / rate_hz);
	struct resampler *resampler = calloc(
	    1, sizeof *resampler + sizeof(float) * (size_t)(taps * (phases + 1) + SPARE_STEPS));

	if (resampler == NULL)
		return NULL;
	resampler->receive = receive;
	resampler->context = context;
	resampler->block.resolution = INFINITY;
	resampler->last = NAN;
	resampler->bridged = (int64_t)(bridged_seconds * rate_hz);
	resampler->samples_per_tick = rate_hz / TICKS_PER_SECOND;
	resampler->taps = resampler->held = taps;
	resampler->phases = phases;
	resampler->history = resampler->kernels + (ptrdiff_t)taps * phases;
	for (int phase = 0; phase < phases && taps > 0; phase++)
		make_kernel(resampler->kernels + (ptrdiff_t)phase * taps, taps,
		            taps / 2.0 - 1 + (phase + 0.5) / phases, rate_hz);
	aim_at_next_tick(resampler);
	return resampler;
}

static void deliver(struct resampler *resampler)
{
	uint64_t *mask = &resampler->masks[resampler->blocks++ % MASKS];

	resampler->block.missing = *mask;
	*mask = 0;
	resampler->filled = 0;
	resampler->receive(resampler->context, &resampler->block);
	resampler->block.steepest = 0;
}

/* Where the next steps go, and how many may go there before `advance` is called. */
static float *vacancy(struct resampler *resampler, size_t *room)
{
	if (resampler->taps == 0) {
		*room = (size_t)(BLOCK_TICKS - resampler->filled);
		return resampler->block.rise + resampler->filled;
	}
	if (resampler->held == resampler->taps + SPARE_STEPS) {
		memmove(resampler->history, resampler->history + SPARE_STEPS,
		        sizeof(float) * (size_t)resampler->taps);
		resampler->held = resampler->taps;
	}
	/* A block must not depend on later samples, or it would on how they are fed. */
	int64_t to_block =
	    (int64_t)steps_for(resampler, (resampler->blocks + 1) * BLOCK_TICKS - 1) -
	    resampler->steps;
	int64_t spare = resampler->taps + SPARE_STEPS - resampler->held;

	*room = (size_t)(to_block < spare ? to_block : spare);
	return resampler->history + resampler->held;
}

static void advance(struct resampler *resampler, int count)
{
	resampler->steps += count;
	if (resampler->taps == 0) {
		if ((resampler->filled += count) == BLOCK_TICKS)
			deliver(resampler);
		return;
	}
	resampler->held += count;
	while (resampler->due <= resampler->steps) {
		const float *end =
		    resampler->history + resampler->held - (resampler->steps - resampler->due);

		resampler->block.rise[resampler->filled] =
		    quad_dot(end - resampler->taps, resampler->kernel, resampler->taps);
		if (++resampler->filled == BLOCK_TICKS)
			deliver(resampler);
		aim_at_next_tick(resampler);
	}
}

static float tame(double step)
{
	float size = fabsf((float)step);

	return size > least_step && size < largest_step ? (float)step : 0;
}

static void put_steps(struct resampler *resampler, double step, int64_t count, bool missing)
{
	for (size_t room; count > 0; count--) {
		if (missing) {
			/* Rounding must not move a gap into the tick before it. */
			int64_t tick =
			    (int64_t)((double)resampler->steps / resampler->samples_per_tick +
			              1e-6);

			resampler->masks[tick / BLOCK_TICKS % MASKS] |= UINT64_C(1)
			                                                << tick % BLOCK_TICKS;
		}
		*vacancy(resampler, &room) = tame(step);
		advance(resampler, 1);
	}
}

/* Takes any sample at all. */
static void take_one(struct resampler *resampler, double sample)
{
	if (isfinite(sample)) {
		double step = sample - resampler->last;

		if (tame(step) != 0)
			resampler->block.resolution =
			    fminf(resampler->block.resolution, fabsf(tame(step)));
		resampler->block.steepest = fmaxf(resampler->block.steepest, fabsf(tame(step)));
		put_steps(resampler, step / (double)(resampler->absent + 1), resampler->absent + 1,
		          false);
		resampler->absent = 0;
		resampler->last = sample;
	} else if (++resampler->absent > resampler->bridged || isnan(resampler->last)) {
		put_steps(resampler, 0, resampler->absent, true);
		resampler->absent = 0;
		resampler->last = NAN;
	}
}

/* A quick take_one, by fours, after samples[-1].  Stops at a gap, and returns how many it took. */
static size_t take_run(struct resampler *resampler, const double *samples, size_t count)
{
	size_t room, taken = 0;
	float *steps = vacancy(resampler, &room);
	quad least = quad_of(resampler->block.resolution),
	     most = quad_of(resampler->block.steepest);

	for (; taken + 4 <= count && taken + 4 <= room; taken += 4) {
		const double *at = samples + taken;
		quad step = {(float)(at[0] - at[-1]), (float)(at[1] - at[0]),
		             (float)(at[2] - at[1]), (float)(at[3] - at[2])};
		quad size = quad_size(step);
		quad_bits moves = size > quad_of(least_step);

		if (!(quad_sum(size) < largest_step))
			break;
		least = quad_choose(moves & (size < least), size, least);
		most = quad_choose(moves & (size > most), size, most);
		quad_store(steps + taken, (quad)((quad_bits)step & moves));
	}
	resampler->last = samples[(ptrdiff_t)taken - 1];
	for (int i = 0; i < 4; i++) {
		struct block *const block = &resampler->block;

		block->resolution = least[i] < block->resolution ? least[i] : block->resolution;
		block->steepest = most[i] > block->steepest ? most[i] : block->steepest;
	}
	advance(resampler, (int)taken);
	return taken;
}

void resample_feed(struct resampler *resampler, const double *samples, size_t count)
{
	for (size_t done = 0, taken; done < count; done += taken) {
		taken = done > 0 && isfinite(samples[done - 1])
		            ? take_run(resampler, samples + done, count - done)
		            : 0;
		if (taken == 0)
			take_one(resampler, samples[done + taken++]);
	}
}
