/* Turns a trained model into the detector's whole numbers, and those into C. */
#ifndef EKG_TRAIN_EXPORT_H
#define EKG_TRAIN_EXPORT_H

#include "model.h"

#include <stdio.h>

/* Fails if a weight does not fit. */
bool export_round(struct weights *weights, const struct model *model, struct error *error);

/* Writes the definition of `weights_trained`, for a file whose head the caller has written. */
void export_write(FILE *file, const struct weights *weights);

#endif
