#include "ekg/read/text/packed.h"

#include <math.h>

static const double day_seconds = 86400;

/* From 59 to 100, less what a stamp may be late. */
static const double least_leap_seconds = 38;

/* A longer step at the end of a minute proves nothing. */
static const double most_step_seconds = 2;

/* The seconds since midnight, or NaN if the digits are no time.  A date may come before them. */
static double read_digits(double digits)
{
	const double seconds = fmod(digits, 100), minutes = floor(fmod(digits, 1e4) / 100);
	const double hours = floor(fmod(digits, 1e6) / 1e4);

	return digits >= 0 && seconds < 60 && minutes < 60 && hours < 24
	           ? 3600 * hours + 60 * minutes + seconds
	           : NAN;
}

static void take_leap(struct packed *packed, double stamp)
{
	const double scale = packed->per_second;
	const double step =
	    remainder(read_digits(stamp / scale) - read_digits(packed->last / scale), day_seconds);

	packed->sure = packed->sure || (step >= 0 && step <= most_step_seconds);
	if (packed->sure && !isnan(step))
		packed->leaps += scale * round((stamp - packed->last) / scale - step);
}

double packed_unpack(struct packed *packed, double stamp)
{
	if (isnan(stamp) || packed->per_second == 0)
		return stamp;
	if (fabs(stamp - packed->last) > least_leap_seconds * packed->per_second && packed->started)
		take_leap(packed, stamp);
	packed->started = true;
	packed->last = stamp;
	return stamp - packed->leaps;
}
