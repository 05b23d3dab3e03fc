#include "scorer.h"

#include "inputs.h"
#include "weights.h"

#include <stddef.h>

/*
 * Some seconds into a standstill the network sees no beat to compare the P waves with.  There, a
 * wave under this share of the usual beat loses this much of its odds, which a real one can afford.
 */
static const float tiny_share = 0.15f;
static const float tiny_cost = 4;
/* Tall P waves in noise reach this share, which is safe once the usual beat rests on so many. */
static const float settled_tiny_share = 0.3f;
enum { SETTLED_BEATS = 16 };
enum { SIGHT_FRAMES = 5 * FRAMES_PER_SECOND / 2 };

/* The network starts again this far before what it is to score, which is about as far as it sees.
 */
enum { CONTEXT_BLOCKS = 4 };
enum { OPENING_BLOCKS = 15 };

void scorer_start(struct scorer *scorer, const struct network_kernel *kernel)
{
	*scorer = (struct scorer){0};
	network_start(&scorer->network, &weights_trained, kernel);
}

static void weigh_and_learn(struct scorer *scorer, const struct trace *trace, struct scores *scores,
                            int64_t block)
{
	const unsigned present = trace_block(trace, block)->present;
	const float tiny = scorer->template.beats < SETTLED_BEATS ? tiny_share : settled_tiny_share;

	for (int i = 0; i < BLOCK_FRAMES; i++) {
		const int64_t frame = block * BLOCK_FRAMES + i;
		float *const odds = &scores->odds[OUTPUT_BEAT][i];

		if (frame > scorer->sure_frame + SIGHT_FRAMES && *odds > -tiny_cost &&
		    template_compare_size(&scorer->template, trace, frame * FRAME_TICKS + 2) < tiny)
			*odds -= tiny_cost;
		template_hear(&scorer->template, trace, frame, present >> i & 1 ? *odds : 0);
		scorer->sure_frame = scorer->template.was_sure ? frame : scorer->sure_frame;
	}
}

bool scorer_next(struct scorer *scorer, const struct trace *trace, struct scores *scores)
{
	while (scorer->fed + 1 < trace->blocks) {
		const int64_t block = scorer->fed++, scored = block - NETWORK_LAG_BLOCKS;
		struct frame input[BLOCK_FRAMES];

		inputs_make(input, trace, scorer->has_begun ? &scorer->template : NULL, block,
		            scorer->network.kernel);
		network_step(&scorer->network, input, trace_block(trace, block)->present, scores);
		if (scored < scorer->given)
			continue;
		weigh_and_learn(scorer, trace, scores, scored);
		if (scorer->has_begun || scorer->template.beats == 0) {
			scorer->given++;
			return true;
		}
		if (scored == scorer->given + OPENING_BLOCKS - 1) {
			network_start(&scorer->network, &weights_trained, scorer->network.kernel);
			scorer->fed =
			    scorer->given > CONTEXT_BLOCKS ? scorer->given - CONTEXT_BLOCKS : 0;
			scorer->has_begun = true;
			scorer->sure_frame = INT32_MIN;
		}
	}
	return false;
}
