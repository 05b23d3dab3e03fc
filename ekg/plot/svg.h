/* Draws a strip on ECG paper, with the detection signal and the heart rate below it. */
#ifndef EKG_PLOT_SVG_H
#define EKG_PLOT_SVG_H

#include "ekg/analysis.h"

#include <stdio.h>

/* The analysis must have a heart rate.  The caller checks the stream for errors. */
void svg_write(const struct strip *strip, const struct analysis *analysis, const char *name,
               FILE *stream);

#endif
