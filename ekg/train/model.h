/* The network of layers.h in floating point, with the gradient of its loss. */
#ifndef EKG_TRAIN_MODEL_H
#define EKG_TRAIN_MODEL_H

#include "lesson.h"
#include "matrix.h"

/* A model is rows of weights, one for each input of a layer.  Its gradient has the same form. */
enum {
	MODEL_LAYER_ROWS = TAPS * CHANNELS,
	MODEL_OUTPUT_ROW = LAYERS * MODEL_LAYER_ROWS, /* of these, only the first columns count */
	MODEL_BIAS_ROW = MODEL_OUTPUT_ROW + CHANNELS, /* one for each layer, and for the outputs */
	MODEL_ROWS = MODEL_BIAS_ROW + LAYERS + 1,
};

struct model {
	struct row row[MODEL_ROWS];
};

static inline int model_row(int layer, int tap)
{
	return layer * MODEL_LAYER_ROWS + tap * CHANNELS;
}

/* Room for the work on one lesson.  Starts as zeros. */
struct model_work {
	struct row seen[LAYERS + 1][WINDOW_FRAMES + 2 * LAYERS_WIDEST_TAP]; /* by each layer */
	struct row blame[WINDOW_FRAMES + 2 * LAYERS_WIDEST_TAP];
	struct row sum[WINDOW_FRAMES];
	struct row output[WINDOW_FRAMES];
};

/* Gives it small random weights. */
void model_start(struct model *model, uint64_t *chance);

/* Fills work->output, and adds the weighted cross-entropy of each output to `losses`. */
void model_forward(const struct model *model, const struct lesson *lesson, struct model_work *work,
                   double losses[OUTPUTS]);

/* After model_forward, adds the gradient of the sum of those losses. */
void model_backward(const struct model *model, const struct lesson *lesson, struct model_work *work,
                    struct model *gradient);

#endif
