/* Takes the hum and the baseline out of the signal, and keeps its last 40 seconds. */
#ifndef EKG_DETECT_CONDITION_H
#define EKG_DETECT_CONDITION_H

#include "ticks.h"

#include <stdbool.h>

enum {
	TRACE_BLOCKS = 64,
	TRACE_TICKS = TRACE_BLOCKS * BLOCK_TICKS,
	TRACE_REACH = BLOCK_TICKS, /* see trace_at */
};

enum trace_kind {
	TRACE_WAVE,  /* with no hum and no baseline */
	TRACE_SLOPE, /* with no hum */
	TRACE_BEND,  /* the slope of the slope */
	TRACE_RISE,  /* the slope as it came, which no filter has delayed */
	TRACE_KINDS
};

struct trace_block {
	float size[TRACE_RISE][BLOCK_FRAMES]; /* the sum of the magnitudes in each frame */
	float wave_size;                      /* in the whole block */
	uint64_t missing;                     /* these two as in struct block */
	float steepest;
	bool flat;        /* at most the converter's last bit flickers */
	int frames;       /* how many are present */
	unsigned present; /* bit n: not all of frame n is missing */
};

/* Starts as zeros. */
struct trace {
	int64_t blocks; /* taken so far */
	struct trace_block block[TRACE_BLOCKS];
	float ticks[TRACE_KINDS][TRACE_TICKS + 3 * TRACE_REACH];
	/* Makes the first rise positive, so that an inverted lead gives the very same trace. */
	float sign;
	float memory[6]; /* of the filters */
};

void condition_take(struct trace *trace, const struct block *block);

/* A tick, with TRACE_REACH ticks before it and twice as many after.  Those before 0 are zero. */
static inline const float *trace_at(const struct trace *trace, enum trace_kind kind, int64_t tick)
{
	return trace->ticks[kind] + (uint64_t)(tick - TRACE_REACH) % TRACE_TICKS + TRACE_REACH;
}

/* In those before 0 no frame is present. */
static inline const struct trace_block *trace_block(const struct trace *trace, int64_t block)
{
	return &trace->block[(uint64_t)block % TRACE_BLOCKS];
}

#endif
