/* The trainer's gradient is that of its loss, and the detector runs the network that it trains. */
#include "ekg/detect/network.h"
#include "ekg/train/chance.h"
#include "ekg/train/export.h"
#include "tests/check_main.h"

#include <string.h>

static struct model model, gradient;
static struct model_work work;
static struct lesson lesson;

/* Each test has a process of its own, so all of the above start as zeros. */
static uint64_t prepare(uint64_t seed)
{
	static const struct library empty;
	static struct scene scene;

	model_start(&model, &seed);
	for (int row = MODEL_BIAS_ROW; row < MODEL_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++)
			model.row[row].at[i] = chance_normal(&seed) / 10;
	scene_make(&scene, &empty, NULL, &seed);
	for (int tick = 100; tick < 120; tick++)
		scene.recorded.missing[tick] = true;
	lesson_make(&lesson, &scene, &seed);
	return seed;
}

static double loss_of(const struct model *tried)
{
	double losses[OUTPUTS] = {0}, sum = 0;

	model_forward(tried, &lesson, &work, losses);
	for (int i = 0; i < OUTPUTS; i++)
		sum += losses[i];
	return sum;
}

static double loss_along(const struct model *direction, float step)
{
	static struct model moved;

	for (int row = 0; row < MODEL_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++)
			moved.row[row].at[i] =
			    model.row[row].at[i] + step * direction->row[row].at[i];
	return loss_of(&moved);
}

/* Compares the slope along a random direction in those rows with a central difference. */
static void check_rows(int first, int count, uint64_t *chance)
{
	static struct model direction;
	const float step = 2e-4f;
	double slope = 0, square = 0;

	memset(&direction, 0, sizeof direction);
	for (int row = first; row < first + count; row++)
		for (int i = 0; i < CHANNELS; i++) {
			direction.row[row].at[i] = chance_of(chance, 0.5f) ? 1 : -1;
			slope += direction.row[row].at[i] * gradient.row[row].at[i];
			square += gradient.row[row].at[i] * gradient.row[row].at[i];
		}

	const double measured =
	    (loss_along(&direction, step) - loss_along(&direction, -step)) / (2 * step);

	/* The usual slope in such a direction is the gradient's length. */
	ck_assert_double_gt(square, 0);
	ck_assert_msg(fabs(measured - slope) < 0.02 * sqrt(square),
	              "row %d: %g, but %g is measured", first, slope, measured);
}

START_TEST(gives_the_gradient_of_the_loss)
{
	uint64_t chance = prepare((uint64_t)_i);

	loss_of(&model);
	model_backward(&model, &lesson, &work, &gradient);
	for (int row = 0; row < MODEL_BIAS_ROW; row += CHANNELS)
		check_rows(row, CHANNELS, &chance);
	for (int row = MODEL_BIAS_ROW; row < MODEL_ROWS; row++)
		check_rows(row, 1, &chance);
}
END_TEST

static void score_block(struct network *network, int first, struct scores *scores)
{
	static const struct frame nothing[BLOCK_FRAMES];
	unsigned present = 0;

	for (int i = 0; i < BLOCK_FRAMES && first < lesson.frames; i++)
		present |= (unsigned)lesson.present[first + i] << i;
	network_step(network, first < lesson.frames ? lesson.input + first : nothing, present,
	             scores);
}

START_TEST(exports_the_network_that_it_trains)
{
	static struct weights weights;
	static struct network network;
	struct error error;

	prepare((uint64_t)_i);
	loss_of(&model);
	ck_assert(export_round(&weights, &model, &error));
	network_start(&network, &weights, network_kernel(0));
	for (int first = -LAYERS_AHEAD_FRAMES; first < lesson.frames; first += BLOCK_FRAMES) {
		struct scores scores;

		score_block(&network, first + LAYERS_AHEAD_FRAMES, &scores);
		for (int i = 0; i < BLOCK_FRAMES && first >= 0; i++)
			for (int out = 0; out < OUTPUTS && lesson.present[first + i]; out++)
				ck_assert_float_eq_tol(scores.odds[out][i],
				                       work.output[first + i].at[out], 0.02f);
	}
}
END_TEST

START_TEST(refuses_a_weight_that_does_not_fit)
{
	static struct weights weights;
	struct error error;

	model.row[5].at[7] = _i == 0 ? -8.1f : NAN;
	ck_assert(!export_round(&weights, &model, &error));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, gives_the_gradient_of_the_loss, 0, 2);
	tcase_add_loop_test(tests, exports_the_network_that_it_trains, 0, 6);
	tcase_add_loop_test(tests, refuses_a_weight_that_does_not_fit, 0, 2);
}
