/* Draws the strip of an analysis.  The caller checks the stream for errors. */
#ifndef EKG_PLOT_PLOT_H
#define EKG_PLOT_PLOT_H

#include "ekg/analysis.h"

#include <stdio.h>

/* As text.  On a terminal it leaves room for the rows above it, and for the next prompt. */
void plot_on_terminal(const struct analysis *analysis, size_t rows_above, FILE *stream);

/* As a picture.  The analysis must have a heart rate. */
void plot_as_svg(const struct analysis *analysis, const char *name, FILE *stream);

#endif
