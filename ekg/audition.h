/* Chooses the ECG among a recording's signals: by -c, by their labels, and else by their look. */
#ifndef EKG_AUDITION_H
#define EKG_AUDITION_H

#include "ekg/read/reader.h"

/*
 * Chooses for a reader that is open and not yet started.  Where labels leave several signals, it
 * runs the detector on the first seconds of each.  Warnings and any error go to the reading.
 */
bool audition_choose(struct reader *reader, size_t *chosen);

#endif
