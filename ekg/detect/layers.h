/*
 * The shape of the network, which the detector and the trainer share.
 *
 * Each layer is a convolution over three frames of 32 channels.  The first one reads the inputs.
 * Each later one adds to a running sum, `sum += convolve(max(sum, 0))`, as in the residual
 * networks of He, Zhang, Ren and Sun (2016).  The outputs are linear in the last max(sum, 0).
 * Before the recording, after it and in a gap, every layer is zero.
 */
#ifndef EKG_DETECT_LAYERS_H
#define EKG_DETECT_LAYERS_H

#include <stdint.h>

enum { LAYERS = 9, TAPS = 3, CHANNELS = 32 };

/* The frames that each layer reads, from its own.  It sees 2.7 s back and 1.9 s ahead in all. */
static const int layer_taps[LAYERS][TAPS] = {
    {-1, 0, 1},   {-1, 0, 1},   {-2, 0, 2}, {-4, 0, 4}, {-8, 0, 8},
    {-16, 0, 16}, {-32, 0, 12}, {-3, 0, 3}, {-1, 0, 1},
};

enum {
	LAYERS_AHEAD_FRAMES = 48, /* the sum of the last taps, which is whole blocks */
	LAYERS_WIDEST_TAP = 32,
};

/* Each output is the logarithm of the odds of one thing. */
enum output {
	OUTPUT_BEAT,  /* a beat lies within 45 ms */
	OUTPUT_HEART, /* the trace around here is a heart's, and not motion or noise */
	OUTPUT_SLOW,  /* it is a heart's, played far too slowly */
	OUTPUT_FAST,  /* it is a heart's that is too fast to follow */
	OUTPUTS
};

/* Whole numbers make every kernel exact.  These are the bits after the point. */
enum { VALUE_BITS = 8, WEIGHT_BITS = 12 };

struct frame {
	int16_t channel[CHANNELS];
};

struct layer {
	/* By tap, pair of inputs, output and input, as an instruction multiplies and adds a pair.
	 */
	_Alignas(64) int16_t weight[TAPS][CHANNELS / 2][CHANNELS][2];
	int32_t bias[CHANNELS]; /* has the bits of a value times a weight */
};

struct weights {
	struct layer layer[LAYERS];
	int16_t output_weight[OUTPUTS][CHANNELS];
	int32_t output_bias[OUTPUTS];
};

#endif
