/*
 * Times of day that are written as one number, HHMMSS.mmm, look like seconds until a minute ends.
 * Then they leap, as from 101559.996 to 101600.000.  This takes those leaps out.
 */
#ifndef EKG_READ_TEXT_PACKED_H
#define EKG_READ_TEXT_PACKED_H

#include <stdbool.h>

/* Start with the first member, and the rest zero. */
struct packed {
	double per_second; /* 1000 for HHMMSSmmm; 0 leaves all stamps as they are */
	double last;
	double leaps; /* their sum */
	bool started;
	bool sure; /* the end of a minute has shown that the stamps are such */
};

/* Takes each stamp in turn, or NaN, and gives it on a scale without leaps. */
double packed_unpack(struct packed *packed, double stamp);

#endif
