/* Frames as plain text. */
#ifndef WAVE_PLAIN_H
#define WAVE_PLAIN_H

#include "wave/motion.h"

#include <stdio.h>

/*
 * Prints frames without trailing blanks, each followed by a line with a form feed.  It stops
 * early when the stream has an error, which is the caller's to report.
 */
bool plain_print(struct picture *picture, struct motion motion, uint64_t frames, FILE *stream,
                 struct error *error);

#endif
