/*
 * Moves a model against its gradient: the layers by Muon (Jordan and others, 2024), and the outputs
 * and biases by Adam (Kingma and Ba, 2015).
 */
#ifndef EKG_TRAIN_DESCENT_H
#define EKG_TRAIN_DESCENT_H

#include "model.h"

/* Starts as zeros. */
struct descent {
	struct model momentum, power;
	float usual_length; /* of the gradient */
};

/* Takes step number `step`, from 0, of so many. */
void descent_step(struct descent *descent, struct model *model, const struct model *gradient,
                  int step, int steps);

#endif
