/* Plots the strip of an analysis as text, in braille patterns of two by four dots. */
#ifndef EKG_PLOT_TERMINAL_H
#define EKG_PLOT_TERMINAL_H

#include "ekg/analysis.h"

/*
 * Writes to stdout, which the caller checks for errors.  On a terminal it leaves room for the rows
 * above it, and for the next prompt.
 */
void plot_on_terminal(const struct analysis *analysis, size_t rows_above);

#endif
