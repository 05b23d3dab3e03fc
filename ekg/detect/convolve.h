/*
 * The one source of the kernels' `convolve`.  The file that includes it defines `vector`, of
 * LANES 32-bit sums; FRAMES_AT_ONCE, as many as fit in the registers; and two functions:
 *
 *   multiply_add  adds to each sum the products of its pair of weights with one pair of values
 *   finish        shifts and saturates two vectors of sums, and stores them as in layer_frames
 */
#include <string.h>

enum { PARTS = CHANNELS / LANES, HELD = FRAMES_AT_ONCE * PARTS };

static inline vector load(const void *from)
{
	vector value;

	memcpy(&value, from, sizeof value);
	return value;
}

static inline int32_t load_pair(const struct frame *frame, size_t pair)
{
	int32_t values;

	memcpy(&values, frame->channel + 2 * pair, sizeof values);
	return values;
}

static void convolve(const struct layer *layer, const struct layer_frames *frames)
{
	for (size_t first = 0; first < BLOCK_FRAMES; first += FRAMES_AT_ONCE) {
		vector sums[HELD];

#pragma GCC unroll 16
		for (size_t i = 0; i < HELD; i++)
			sums[i] = load(layer->bias + i % PARTS * LANES);
		for (size_t tap = 0; tap < TAPS; tap++)
#pragma GCC unroll 2
			for (size_t pair = 0; pair < CHANNELS / 2; pair++)
#pragma GCC unroll 16
				for (size_t i = 0; i < HELD; i++)
					sums[i] = multiply_add(
					    sums[i],
					    load(layer->weight[tap][pair][i % PARTS * LANES]),
					    load_pair(frames->tap[tap] + first + i / PARTS, pair));
#pragma GCC unroll 8
		for (size_t i = 0; i < HELD; i += 2) {
			const size_t frame = first + i / PARTS, channel = i % PARTS * LANES;

			finish(sums[i], sums[i + 1], frames->carried[frame].channel + channel,
			       frames->sum[frame].channel + channel,
			       frames->rectified[frame].channel + channel);
		}
	}
}
