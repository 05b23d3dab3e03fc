/*
 * Measures the even pace of a sensor from the time stamps of its first rows.  A stamp may be late,
 * by rounding or by the wait for a computer, but is never early.  So the pace is that of the line
 * that lies closest below all stamps, as in Moon, Skelly and Towsley, "Estimation and removal of
 * clock skew from network delay measurements", 1999.  Rows that are lost move that line up.
 */
#ifndef EKG_READ_TEXT_PACE_H
#define EKG_READ_TEXT_PACE_H

#include <stdbool.h>
#include <stddef.h>

/* All times are in the unit of the stamps. */
struct pace {
	double period; /* from one row to the next */
	double origin; /* the stamp that the first row would have if it were on time */
	double stride; /* the usual step between stamps: a period, a packet, or a clock's tick */
	/* By which a quarter of the stamps are late at most, and three quarters. */
	double low_lateness, high_lateness;
	double lost; /* the time of missing rows; no gap counts for over `restart` */
};

/* Room for the work on one row. */
struct pace_point {
	double row, time;
	double value, weight;
	bool starts_stretch;
};

/*
 * Gives a first period and the stride, or fails if the stamps do not rise.  A row without a stamp
 * has NaN.  The room has a point for each row.
 */
bool pace_guess(const double *stamps, size_t count, struct pace_point *room, struct pace *pace);

/* Makes the guess exact, for the same stamps.  A step back by over `restart` is a new start. */
void pace_refine(const double *stamps, size_t count, double restart, struct pace_point *room,
                 struct pace *pace);

/* Whether each row has a stamp of its own, near its even place. */
bool pace_is_regular(const struct pace *pace);

/* Whether a step between stamps is so long that rows are missing, unless they are only late. */
bool pace_is_jump(const struct pace *pace, double step);

#endif
