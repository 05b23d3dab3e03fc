/* The time of day in a time stamp. */
#ifndef EKG_READ_TEXT_DAYTIME_H
#define EKG_READ_TEXT_DAYTIME_H

#include "text/span.h"

/*
 * Parses the whole text as [[date] H:]M:SS[.fraction], with any am, pm, zone or date after it.
 * Gives the seconds since midnight, or NaN.  The date, in whatever form, and the zone are ignored.
 */
double daytime_parse(struct span text);

#endif
