/* Plots a strip as text, in braille patterns of two by four dots. */
#ifndef EKG_PLOT_TERMINAL_H
#define EKG_PLOT_TERMINAL_H

#include "ekg/plot/strip.h"

#include <stdio.h>

struct terminal_style {
	size_t rows, columns; /* the room that there is; the plot has a least and a greatest size */
	bool colour;
};

/* `unit` is that of the samples, or NULL. */
void terminal_plot(const struct strip *strip, const char *unit, struct terminal_style style,
                   FILE *stream);

#endif
