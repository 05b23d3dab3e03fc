/* Lets the signal choose: runs the detector on the start of each candidate for the ECG. */
#ifndef EKG_AUDITION_H
#define EKG_AUDITION_H

#include "ekg/read/signal.h"

/* The `pick` of a feed. */
bool audition_pick(const struct feed *feed, struct signals *signals);

#endif
