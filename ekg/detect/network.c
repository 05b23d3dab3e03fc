#include "network.h"

#include <string.h>

void network_start(struct network *network, const struct weights *weights,
                   const struct network_kernel *kernel)
{
	memset(network, 0, sizeof *network);
	network->weights = weights;
	network->kernel = kernel;
	network->absent = UINT64_MAX;
}

static struct frame *ring_at(struct network_ring *ring, unsigned place, int offset)
{
	return ring->frame + (place + (unsigned)offset) % NETWORK_RING_FRAMES;
}

/* Ends the writing of a block that lags the input by so many frames. */
static void seal(const struct network *network, struct network_ring *ring, int lag)
{
	struct frame *const frames = ring->frame + network->place;
	const uint64_t absent = network->absent >> (64 - BLOCK_FRAMES - lag);

	for (int i = 0; i < BLOCK_FRAMES && absent != 0; i++)
		if (absent >> i & 1)
			frames[i] = (struct frame){0};
	if (network->place == 0)
		memcpy(ring->frame + NETWORK_RING_FRAMES, frames, BLOCK_FRAMES * sizeof *frames);
}

static void score(const struct weights *weights, const struct frame *frames, struct scores *scores)
{
	for (int frame = 0; frame < BLOCK_FRAMES; frame++)
		for (int output = 0; output < OUTPUTS; output++) {
			uint32_t sum = (uint32_t)weights->output_bias[output];

			for (int i = 0; i < CHANNELS; i++)
				sum += (uint32_t)(weights->output_weight[output][i] *
				                  frames[frame].channel[i]);
			scores->odds[output][frame] =
			    (float)(int32_t)sum / (1 << (VALUE_BITS + WEIGHT_BITS));
		}
}

void network_step(struct network *network, const struct frame input[BLOCK_FRAMES], unsigned present,
                  struct scores *scores)
{
	const unsigned place = network->place;

	network->absent = network->absent >> BLOCK_FRAMES | ~(uint64_t)present
	                                                        << (64 - BLOCK_FRAMES);
	memcpy(network->seen[0].frame + place, input, BLOCK_FRAMES * sizeof *input);
	seal(network, &network->seen[0], 0);
	for (int layer = 0, lag = 0; layer < LAYERS; layer++) {
		const int *const taps = layer_taps[layer], ahead = taps[TAPS - 1];
		struct layer_frames frames = {.carried =
		                                  ring_at(&network->carried[layer], place, -ahead),
		                              .sum = network->carried[layer + 1].frame + place,
		                              .rectified = network->seen[layer + 1].frame + place};

		for (int tap = 0; tap < TAPS; tap++)
			frames.tap[tap] = ring_at(&network->seen[layer], place, taps[tap] - ahead);
		network->kernel->convolve(&network->weights->layer[layer], &frames);
		lag += ahead;
		seal(network, &network->carried[layer + 1], lag);
		seal(network, &network->seen[layer + 1], lag);
	}
	score(network->weights, network->seen[LAYERS].frame + place, scores);
	network->place = (place + BLOCK_FRAMES) % NETWORK_RING_FRAMES;
}
