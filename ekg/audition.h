/* Lets the signal choose: runs the detector on the start of each candidate for the ECG. */
#ifndef EKG_AUDITION_H
#define EKG_AUDITION_H

#include "ekg/read/recording.h"

/* The `pick` of a recording's listener.  It fails only when memory runs out. */
bool audition_pick(struct recording_offer *offer, struct error *error);

#endif
