#include "descent.h"

#include <math.h>

/* A longer run does better with smaller steps: these are for one of 20,000. */
static const float layer_rate = 0.012f, other_rate = 0.002f;
static const float usual_steps = 20000;
/* Keeps the weights within what the detector's whole numbers hold. */
static const float decay = 0.02f;
static const float momentum_memory = 0.95f, power_memory = 0.99f;
/* One wild window must not undo many good ones. */
static const float longest_gradient = 2; /* times the usual */
enum { WARM_STEPS = 100 };

/* The rate rises at first, and then falls evenly to nothing. */
static float schedule(int step, int steps)
{
	const float warm_steps = fminf(WARM_STEPS, (float)steps / 10);

	return fminf((float)(step + 1) / warm_steps, 1) * (1 - (float)step / (float)steps);
}

static float caution(int steps)
{
	return fminf(1, cbrtf(usual_steps / (float)steps));
}

static float length_of(const struct row *rows, int count)
{
	double sum = 0;

	for (int row = 0; row < count; row++)
		for (int i = 0; i < CHANNELS; i++)
			sum += rows[row].at[i] * rows[row].at[i];
	return (float)sqrt(sum) + 1e-20f;
}

/* Brings each singular value near 1, by Muon's five steps of a Newton-Schulz iteration. */
static void orthogonalize(struct row rows[MODEL_LAYER_ROWS])
{
	const float length = length_of(rows, MODEL_LAYER_ROWS);

	for (int row = 0; row < MODEL_LAYER_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++)
			rows[row].at[i] /= length;
	for (int round = 0; round < 5; round++) {
		struct row gram[CHANNELS] = {0}, factor[CHANNELS] = {0},
		           next[MODEL_LAYER_ROWS] = {0};

		matrix_add_product(gram, CHANNELS, matrix_transposed(rows), rows, MODEL_LAYER_ROWS);
		matrix_add_product(factor, CHANNELS, matrix_plain(gram), gram, CHANNELS);
		for (int row = 0; row < CHANNELS; row++) {
			for (int i = 0; i < CHANNELS; i++)
				factor[row].at[i] =
				    2.0315f * factor[row].at[i] - 4.775f * gram[row].at[i];
			factor[row].at[row] += 3.4445f;
		}
		matrix_add_product(next, MODEL_LAYER_ROWS, matrix_plain(rows), factor, CHANNELS);
		for (int row = 0; row < MODEL_LAYER_ROWS; row++)
			rows[row] = next[row];
	}
}

static void step_layer(struct row *weights, struct row *momentum, const struct row *gradient,
                       float scale, float rate, float shrink)
{
	struct row move[MODEL_LAYER_ROWS];

	for (int row = 0; row < MODEL_LAYER_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++) {
			const float slope = scale * gradient[row].at[i];

			momentum[row].at[i] = momentum_memory * momentum[row].at[i] + slope;
			move[row].at[i] = momentum_memory * momentum[row].at[i] + slope;
		}
	orthogonalize(move);
	for (int row = 0; row < MODEL_LAYER_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++)
			weights[row].at[i] -=
			    rate * (move[row].at[i] + shrink * weights[row].at[i]);
}

void descent_step(struct descent *descent, struct model *model, const struct model *gradient,
                  int step, int steps)
{
	const float length = length_of(gradient->row, MODEL_ROWS),
	            pace = schedule(step, steps) * caution(steps);
	const float scale =
	    step == 0 ? 1 : fminf(1, longest_gradient * descent->usual_length / length);
	const float seen = 1 - powf(power_memory, (float)step + 1);

	descent->usual_length +=
	    (1 - power_memory) / seen * (scale * length - descent->usual_length);
	for (int row = 0; row < MODEL_OUTPUT_ROW; row += MODEL_LAYER_ROWS)
		step_layer(model->row + row, descent->momentum.row + row, gradient->row + row,
		           scale, pace * layer_rate, decay * caution(steps));
	for (int row = MODEL_OUTPUT_ROW; row < MODEL_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++) {
			const float slope = scale * gradient->row[row].at[i];
			float *const momentum = &descent->momentum.row[row].at[i];
			float *const power = &descent->power.row[row].at[i];

			*momentum += (1 - momentum_memory) * (slope - *momentum);
			*power += (1 - power_memory) * (slope * slope - *power);
			model->row[row].at[i] -=
			    pace * other_rate * *momentum / (sqrtf(*power / seen) + 1e-9f);
		}
}
