/* One RR interval as text. */
#ifndef EKG_READ_RR_VALUE_H
#define EKG_READ_RR_VALUE_H

#include "text/span.h"

/* The unit, 1 or 0.001 seconds, in which a heart could have this interval; or 0 for neither. */
double rr_value_unit(double value);

/* Reads a number, which the unit may follow, or NaN for an empty cell or NA.  Fails on others. */
bool rr_value_read(struct span cell, double unit, double *value);

/* Whether the cell is a name that apps give to a column of intervals. */
bool rr_value_is_heading(struct span cell);

/* Whether a cell has all the intervals of one of a strap's messages, as "792|836" does. */
bool rr_value_is_several(struct span cell, double unit);

#endif
