/* Runs the layers on a stream of blocks. */
#ifndef EKG_DETECT_NETWORK_H
#define EKG_DETECT_NETWORK_H

#include "kernel.h"

enum {
	NETWORK_LAG_BLOCKS = LAYERS_AHEAD_FRAMES / BLOCK_FRAMES,
	NETWORK_RING_FRAMES = 64, /* holds a block and the reach of the widest layer */
};

struct scores {
	float odds[OUTPUTS][BLOCK_FRAMES]; /* as logarithms */
};

/* The first block is repeated after the ring, so that no kernel has to wrap. */
struct network_ring {
	_Alignas(64) struct frame frame[NETWORK_RING_FRAMES + BLOCK_FRAMES];
};

struct network {
	struct network_ring seen[LAYERS + 1], carried[LAYERS + 1]; /* by each layer */
	const struct weights *weights;
	const struct network_kernel *kernel;
	uint64_t absent; /* the last 64 frames of input, the latest in the top bit */
	unsigned place;  /* of the next block in each ring */
};

/* Forgets all input.  The weights must outlast the network. */
void network_start(struct network *network, const struct weights *weights,
                   const struct network_kernel *kernel);

/*
 * Takes a block, with a bit for each frame that is present, and scores the one that came
 * NETWORK_LAG_BLOCKS earlier.  The scores of a frame that is not present mean nothing.
 */
void network_step(struct network *network, const struct frame input[BLOCK_FRAMES], unsigned present,
                  struct scores *scores);

#endif
