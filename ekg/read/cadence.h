/* Measures the pace of a time column, whose stamps may be coarse, late, bunched or missing. */
#ifndef EKG_READ_CADENCE_H
#define EKG_READ_CADENCE_H

#include <stdbool.h>
#include <stddef.h>

/* Times are in the column's own unit. */
struct cadence {
	double period;   /* from one sample to the next */
	double gap_step; /* a longer step between stamps means that rows are missing */
	double jitter;   /* the root mean square by which stamps miss their even places */
	size_t ticks;    /* the steps that it rests on */
	bool regular;    /* each row has a stamp of its own, near its even place */
};

/*
 * Takes a stamp for each row, or NaN, and room for as many numbers to work in.  Fails where the
 * stamps do not advance.
 */
bool cadence_measure(const double *stamps, size_t count, double *scratch, struct cadence *cadence);

#endif
