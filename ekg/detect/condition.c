#include "condition.h"

#include "quad.h"

#include <math.h>

/* At 100 Hz, the hum of the mains lies at 50 Hz, or at 40 Hz where it is 60.  Each has a notch. */
static const float twice_cosine_40_hz = -1.618034f;
static const float notch_radius = 0.8f; /* makes them about 7 Hz wide */
/* Two losses of this share at each tick take out what is slower than about 1 Hz. */
static const float leak = 0.05f;
/* A filter's memory is cleared below this, since subnormal numbers are slow. */
static const float faint = 1e-20f;
/* A flat line may step by its last bit this often in a block. */
static const float flickers = 4;

static void filter(float memory[6], const float *restrict rise, float *restrict wave,
                   float *restrict slope, float *restrict bend)
{
	float ring = memory[0], ring_before = memory[1], flip = memory[2];
	float level = memory[3], baseline = memory[4], last = memory[5];

	for (int i = 0; i < BLOCK_TICKS; i++) {
		const float next_ring = rise[i] - notch_radius * notch_radius * ring_before +
		                        notch_radius * twice_cosine_40_hz * ring;
		const float next_flip =
		    next_ring - twice_cosine_40_hz * ring + ring_before - notch_radius * flip;

		slope[i] = next_flip + flip;
		bend[i] = slope[i] - last;
		level = (1 - leak) * level + slope[i];
		baseline = (1 - leak) * baseline + leak * level;
		wave[i] = level - baseline;
		ring_before = ring;
		ring = next_ring;
		flip = next_flip;
		last = slope[i];
	}
	const float kept[6] = {ring, ring_before, flip, level, baseline, last};

	for (int i = 0; i < 6; i++)
		memory[i] = fabsf(kept[i]) > faint ? kept[i] : 0;
}

static void measure(struct trace *trace, size_t first, struct trace_block *block)
{
	for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
		const size_t tick = (size_t)frame * FRAME_TICKS;

		if ((~block->missing >> tick & ((1u << FRAME_TICKS) - 1)) == 0)
			continue;
		for (int kind = 0; kind < TRACE_RISE; kind++)
			block->size[kind][frame] =
			    quad_sum(quad_size(quad_load(trace->ticks[kind] + first + tick)));
		block->wave_size += block->size[TRACE_WAVE][frame];
		block->frames++;
		block->present |= 1u << frame;
	}
}

void condition_take(struct trace *trace, const struct block *block)
{
	const size_t slot = (size_t)(trace->blocks++ % TRACE_BLOCKS), first = slot * BLOCK_TICKS;
	float *restrict const rise = trace->ticks[TRACE_RISE] + first;

	for (int i = 0; i < BLOCK_TICKS && trace->sign == 0; i++)
		trace->sign = (float)((block->rise[i] > 0) - (block->rise[i] < 0));
	for (int i = 0; i < BLOCK_TICKS; i += 4)
		quad_store(rise + i, quad_load(block->rise + i) * quad_of(trace->sign));
	filter(trace->memory, rise, trace->ticks[TRACE_WAVE] + first,
	       trace->ticks[TRACE_SLOPE] + first, trace->ticks[TRACE_BEND] + first);
	trace->block[slot] =
	    (struct trace_block){.missing = block->missing,
	                         .steepest = block->steepest,
	                         .flat = quad_dot(block->rise, block->rise, BLOCK_TICKS) <=
	                                 flickers * block->resolution * block->resolution};
	measure(trace, first, &trace->block[slot]);
	/* The start of the ring is repeated after its end, so that no reader has to wrap. */
	for (int kind = 0; kind < TRACE_KINDS && first < (size_t)3 * TRACE_REACH; kind++)
		memcpy(trace->ticks[kind] + TRACE_TICKS + first, trace->ticks[kind] + first,
		       sizeof block->rise);
}
