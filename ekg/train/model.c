#include "model.h"

#include "chance.h"

#include <string.h>

enum { PAD = LAYERS_WIDEST_TAP };

void model_start(struct model *model, uint64_t *chance)
{
	memset(model, 0, sizeof *model);
	for (int row = 0; row < MODEL_BIAS_ROW; row++)
		for (int i = 0; i < (row < MODEL_OUTPUT_ROW ? CHANNELS : OUTPUTS); i++)
			model->row[row].at[i] =
			    chance_normal(chance) * (row < MODEL_LAYER_ROWS ? 0.12f : 0.05f);
}

static void add_row(struct row *restrict sum, const struct row *restrict row)
{
	for (int i = 0; i < CHANNELS; i++)
		sum->at[i] += row->at[i];
}

static void take_input(const struct lesson *lesson, struct model_work *work)
{
	for (int frame = 0; frame < lesson->frames; frame++) {
		const float scale = lesson->present[frame] ? 1.0f / (1 << VALUE_BITS) : 0;

		for (int i = 0; i < CHANNELS; i++)
			work->seen[0][PAD + frame].at[i] =
			    scale * (float)lesson->input[frame].channel[i];
	}
	/* A longer lesson may have been here. */
	for (int layer = 0; layer <= LAYERS; layer++)
		memset(work->seen[layer] + PAD + lesson->frames, 0, PAD * sizeof(struct row));
	memset(work->blame + PAD + lesson->frames, 0, PAD * sizeof(struct row));
	memset(work->sum, 0, sizeof work->sum);
}

static void rectify(struct row *restrict seen, struct row *restrict sum,
                    const struct row *restrict bias)
{
	for (int i = 0; i < CHANNELS; i++) {
		sum->at[i] += bias->at[i];
		seen->at[i] = sum->at[i] > 0 ? sum->at[i] : 0;
	}
}

void model_forward(const struct model *model, const struct lesson *lesson, struct model_work *work,
                   double losses[OUTPUTS])
{
	take_input(lesson, work);
	for (int layer = 0; layer < LAYERS; layer++) {
		struct row *const seen = work->seen[layer + 1] + PAD;

		for (int tap = 0; tap < TAPS; tap++)
			matrix_add_product(
			    work->sum, lesson->frames,
			    matrix_plain(work->seen[layer] + PAD + layer_taps[layer][tap]),
			    model->row + model_row(layer, tap), CHANNELS);
		for (int frame = 0; frame < lesson->frames; frame++)
			if (lesson->present[frame])
				rectify(seen + frame, work->sum + frame,
				        &model->row[MODEL_BIAS_ROW + layer]);
			else
				seen[frame] = (struct row){0};
	}
	for (int frame = 0; frame < lesson->frames; frame++)
		work->output[frame] = model->row[MODEL_BIAS_ROW + LAYERS];
	matrix_add_product(work->output, lesson->frames, matrix_plain(work->seen[LAYERS] + PAD),
	                   model->row + MODEL_OUTPUT_ROW, CHANNELS);
	for (int frame = 0; frame < lesson->frames; frame++)
		for (int i = 0; i < OUTPUTS; i++) {
			const struct answer answer = lesson->answer[frame][i];
			const float wrong =
			    work->output[frame].at[i] * (answer.truth ? -1.0f : 1.0f);

			losses[i] += answer.weight * (wrong > 20 ? wrong : logf(1 + expf(wrong)));
		}
}

static void blame_outputs(const struct lesson *lesson, const struct row *output, struct row *blame)
{
	for (int frame = 0; frame < lesson->frames; frame++) {
		blame[frame] = (struct row){0};
		for (int i = 0; i < OUTPUTS; i++) {
			const struct answer answer = lesson->answer[frame][i];
			/* Further out, the products that follow would be subnormal, and slow. */
			const float odds = expf(fmaxf(output[frame].at[i], -25));

			blame[frame].at[i] =
			    answer.weight * (answer.truth ? -1 / (1 + odds) : 1 - 1 / (1 + odds));
		}
	}
}

/* Adds the gradient of a square of weights, and the blame of what they multiplied. */
static void pass_back(const struct row *weights, struct row *gradient, const struct row *seen,
                      const struct row *blame, int offset, int frames, struct row *passed)
{
	struct row transposed[CHANNELS];

	matrix_add_product(gradient, CHANNELS, matrix_transposed(seen + offset), blame, frames);
	if (passed == NULL)
		return;
	for (int row = 0; row < CHANNELS; row++)
		for (int i = 0; i < CHANNELS; i++)
			transposed[row].at[i] = weights[i].at[row];
	matrix_add_product(passed, frames, matrix_plain(blame - offset), transposed, CHANNELS);
}

/* Blame passes only where the sum was above zero.  Clears what was passed. */
static void unrectify(struct row *restrict blame, struct row *restrict passed,
                      const struct row *restrict seen)
{
	for (int i = 0; i < CHANNELS; i++) {
		const float value = passed->at[i];

		blame->at[i] += seen->at[i] > 0 ? value : 0;
		passed->at[i] = 0;
	}
}

void model_backward(const struct model *model, const struct lesson *lesson, struct model_work *work,
                    struct model *gradient)
{
	struct row *const blame = work->blame + PAD, *const passed = work->sum;
	const int frames = lesson->frames;

	blame_outputs(lesson, work->output, blame);
	memset(work->sum, 0, sizeof work->sum);
	for (int layer = LAYERS; layer >= 0; layer--) {
		const struct row *const seen = work->seen[layer] + PAD;

		for (int frame = 0; frame < frames; frame++)
			add_row(&gradient->row[MODEL_BIAS_ROW + layer], blame + frame);
		for (int tap = 0; tap < (layer == LAYERS ? 1 : TAPS); tap++)
			pass_back(model->row + model_row(layer, tap),
			          gradient->row + model_row(layer, tap), seen, blame,
			          layer == LAYERS ? 0 : layer_taps[layer][tap], frames,
			          layer > 0 ? passed : NULL);
		/* The outputs stand outside the running sum. */
		if (layer == LAYERS)
			memset(blame, 0, (size_t)frames * sizeof *blame);
		for (int frame = 0; frame < frames && layer > 0; frame++)
			unrectify(blame + frame, passed + frame, seen + frame);
	}
}
