#include "export.h"

#include <math.h>

enum { NUMBERS_PER_LINE = 16 };

static int16_t round_weight(float weight)
{
	return (int16_t)lrintf(weight * (1 << WEIGHT_BITS));
}

static int32_t round_bias(float bias)
{
	return (int32_t)lrintf(bias * (1 << (VALUE_BITS + WEIGHT_BITS)));
}

bool export_round(struct weights *weights, const struct model *model, struct error *error)
{
	for (int row = 0; row < MODEL_ROWS; row++)
		for (int i = 0; i < CHANNELS; i++)
			if (!(fabsf(model->row[row].at[i]) * (1 << WEIGHT_BITS) <
			      INT16_MAX * (row < MODEL_BIAS_ROW ? 1.0f : 16.0f)))
				return error_set(error, 0,
				                 "a weight has grown to %g, which does not fit",
				                 (double)model->row[row].at[i]);
	for (int layer = 0; layer < LAYERS; layer++)
		for (int out = 0; out < CHANNELS; out++) {
			struct layer *const to = &weights->layer[layer];

			for (int in = 0; in < MODEL_LAYER_ROWS; in++)
				to->weight[in / CHANNELS][in % CHANNELS / 2][out][in % 2] =
				    round_weight(model->row[model_row(layer, 0) + in].at[out]);
			/* The kernels shift the sum down, and this half makes that a rounding. */
			to->bias[out] = round_bias(model->row[MODEL_BIAS_ROW + layer].at[out]) +
			                (1 << WEIGHT_BITS) / 2;
		}
	for (int out = 0; out < OUTPUTS; out++) {
		for (int in = 0; in < CHANNELS; in++)
			weights->output_weight[out][in] =
			    round_weight(model->row[MODEL_OUTPUT_ROW + in].at[out]);
		weights->output_bias[out] = round_bias(model->row[MODEL_BIAS_ROW + LAYERS].at[out]);
	}
	return true;
}

static void write_biases(FILE *file, const int32_t *biases, int count)
{
	fputc('{', file);
	for (int i = 0; i < count; i++)
		fprintf(file, "%ld,%s", (long)biases[i], i % 8 == 7 && i + 1 < count ? "\n" : "");
	fputc('}', file);
}

static void write_layer(FILE *file, const struct layer *layer)
{
	fputs("{{\n", file);
	for (int tap = 0; tap < TAPS; tap++) {
		fputc('{', file);
		for (int pair = 0; pair < CHANNELS / 2; pair++)
			for (int out = 0; out < CHANNELS; out++)
				fprintf(file, "%s{%d,%d}%s%s", out == 0 ? "{" : "",
				        layer->weight[tap][pair][out][0],
				        layer->weight[tap][pair][out][1],
				        out == CHANNELS - 1 ? "}," : ",",
				        (2 * out + 2) % NUMBERS_PER_LINE == 0 ? "\n" : "");
		fputs("},\n", file);
	}
	fputs("},\n", file);
	write_biases(file, layer->bias, CHANNELS);
	fputs("},\n", file);
}

void export_write(FILE *file, const struct weights *weights)
{
	fputs("#include \"weights.h\"\n\n/* clang-format off */\n"
	      "const struct weights weights_trained = {{\n",
	      file);
	for (int layer = 0; layer < LAYERS; layer++)
		write_layer(file, &weights->layer[layer]);
	fputs("}, {\n", file);
	for (int out = 0; out < OUTPUTS; out++)
		for (int in = 0; in < CHANNELS; in++)
			fprintf(file, "%s%d%s%s", in == 0 ? "{" : "",
			        weights->output_weight[out][in], in == CHANNELS - 1 ? "}," : ",",
			        (in + 1) % NUMBERS_PER_LINE == 0 ? "\n" : "");
	fputs("},\n", file);
	write_biases(file, weights->output_bias, OUTPUTS);
	fputs("};\n", file);
}
