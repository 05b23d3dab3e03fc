/* Draws the strip of an analysis.  The caller checks the stream for errors. */
#ifndef EKG_PLOT_PLOT_H
#define EKG_PLOT_PLOT_H

#include "ekg/analysis.h"

#include <stdio.h>

/* As text, on stdout.  On a terminal it leaves room for the rows above it, and the next prompt. */
void plot_on_terminal(const struct analysis *analysis, size_t rows_above);

/* As a picture.  The analysis must have a heart rate. */
void plot_as_svg(const struct analysis *analysis, const char *name, FILE *stream);

/* Both map values to places with this. */
struct axis {
	double low, high;  /* values */
	double start, end; /* their places */
};

/* The place of a value, held within the axis; its middle if the axis has no extent. */
double axis_place(const struct axis *axis, double value);

/* Rounds up to 1, 2 or 5 times a power of ten.  Gives 1 for what is not above 0. */
double axis_step(double least);

#endif
