/* The network's weights.  The trainer in ekg/train writes weights.c. */
#ifndef EKG_DETECT_WEIGHTS_H
#define EKG_DETECT_WEIGHTS_H

#include "layers.h"

extern const struct weights weights_trained;

#endif
