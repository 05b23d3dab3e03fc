/* Draws the strip of an analysis on ECG paper, with the beats' score and the heart rate below it.
 */
#ifndef EKG_PLOT_SVG_H
#define EKG_PLOT_SVG_H

#include "ekg/analysis.h"

#include <stdio.h>

/* The name heads the picture.  The caller checks the stream for errors. */
void plot_as_svg(const struct analysis *analysis, const char *name, FILE *stream);

#endif
