#include "scorer.h"

#include "inputs.h"
#include "weights.h"

#include <stddef.h>

/* The network starts again this far before what it is to score, which is about as far as it sees.
 */
enum { CONTEXT_BLOCKS = 4 };
enum { OPENING_BLOCKS = 15 };

void scorer_start(struct scorer *scorer, const struct network_kernel *kernel)
{
	*scorer = (struct scorer){0};
	network_start(&scorer->network, &weights_trained, kernel);
}

static void learn(struct scorer *scorer, const struct trace *trace, const struct scores *scores,
                  int64_t block)
{
	const unsigned present = trace_block(trace, block)->present;

	for (int i = 0; i < BLOCK_FRAMES; i++)
		template_hear(&scorer->template, trace, block * BLOCK_FRAMES + i,
		              present >> i & 1 ? scores->odds[OUTPUT_BEAT][i] : 0);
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
		learn(scorer, trace, scores, scored);
		if (scorer->has_begun || scorer->template.beats == 0) {
			scorer->given++;
			return true;
		}
		if (scored == scorer->given + OPENING_BLOCKS - 1) {
			network_start(&scorer->network, &weights_trained, scorer->network.kernel);
			scorer->fed =
			    scorer->given > CONTEXT_BLOCKS ? scorer->given - CONTEXT_BLOCKS : 0;
			scorer->has_begun = true;
		}
	}
	return false;
}
