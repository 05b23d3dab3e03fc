/* Every kernel that this processor runs gives the very numbers of the portable one. */
#include "detection.h"
#include "ekg/detect/inputs.h"
#include "ekg/detect/network.h"
#include "ekg/detect/weights.h"
#include "random/splitmix.h"
#include "tests/check_main.h"

#include <math.h>

enum { BLOCKS = 60 };

struct results {
	struct frame input[BLOCKS][BLOCK_FRAMES];
	struct scores scores[BLOCKS];
};

static void run(const struct network_kernel *kernel, const struct weights *weights,
                const struct synth_recording *recording, struct results *results)
{
	static struct trace trace;
	static struct network network;
	struct beat_template template = {0};

	trace = (struct trace){0};
	network_start(&network, weights, kernel);
	for (int index = 0; index <= BLOCKS; index++) {
		const double *const samples = recording->samples + (size_t)index * BLOCK_TICKS;
		struct block block = {.missing = index == 20 ? 0xffff00 : 0};

		for (int i = 0; i < BLOCK_TICKS; i++)
			block.rise[i] = (float)(samples[i + 1] - samples[i]);
		condition_take(&trace, &block);
		if (index == 10)
			template_learn(&template, &trace,
			               lround(100 * recording->beats[2].seconds));
		if (index == 0)
			continue;
		inputs_make(results->input[index - 1], &trace, &template, index - 1, kernel);
		network_step(&network, results->input[index - 1],
		             trace_block(&trace, index - 1)->present, &results->scores[index - 1]);
	}
}

/* Such weights saturate the layers, which trained ones seldom do. */
static const struct weights *make_wild_weights(uint64_t state)
{
	static struct weights weights;

	weights = weights_trained;
	for (struct layer *layer = weights.layer; layer < weights.layer + LAYERS; layer++)
		for (int i = 0; i < TAPS * CHANNELS * CHANNELS; i++)
			layer->weight[i % TAPS][i / TAPS / 2 / CHANNELS][i / TAPS / 2 % CHANNELS]
			             [i / TAPS % 2] =
			    (int16_t)((int)(splitmix_next(&state) % 65535) - 32767);
	return &weights;
}

START_TEST(gives_the_same_numbers)
{
	static struct results portable, other;
	const struct weights *const weights =
	    _i < 4 ? &weights_trained : make_wild_weights((uint64_t)_i);
	struct synth_recipe recipe = synth_resting();
	int rank = 0;

	recipe.seed = (uint64_t)_i;
	recipe.noise = _i % 2 == 0 ? SYNTH_BURSTS : SYNTH_SPIKES;
	recipe.noise_uv = 100 << _i;
	struct synth_recording recording = synth_make(&recipe);

	run(&network_portable, weights, &recording, &portable);
	ck_assert_float_ne(portable.scores[30].odds[OUTPUT_BEAT][0],
	                   portable.scores[30].odds[OUTPUT_BEAT][9]);
	for (; network_kernel(rank) != NULL; rank++) {
		run(network_kernel(rank), weights, &recording, &other);
		ck_assert_mem_eq(other.input, portable.input, sizeof other.input);
		ck_assert_mem_eq(other.scores, portable.scores, sizeof other.scores);
	}
	ck_assert_ptr_eq(network_kernel(rank - 1), &network_portable);
	synth_free(&recording);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, gives_the_same_numbers, 0, 6);
}
