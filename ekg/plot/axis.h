/* Maps values to places in a plot. */
#ifndef EKG_PLOT_AXIS_H
#define EKG_PLOT_AXIS_H

struct axis {
	double low, high;  /* values */
	double start, end; /* their places */
};

/* The place of a value, held within the axis; its middle if the axis has no extent. */
double axis_place(const struct axis *axis, double value);

/* Rounds up to 1, 2 or 5 times a power of ten.  Gives 1 for what is not above 0. */
double axis_step(double least);

#endif
