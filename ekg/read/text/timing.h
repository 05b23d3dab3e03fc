/* Settles the sample rate of a table, by its time columns and by what its header states. */
#ifndef EKG_READ_TEXT_TIMING_H
#define EKG_READ_TEXT_TIMING_H

#include "ekg/read/format.h"
#include "ekg/read/text/columns.h"
#include "ekg/read/text/packed.h"
#include "ekg/read/text/rate.h"
#include "ekg/read/text/timeline.h"

struct timing {
	double rate_hz; /* the file's own, or 0 */
	/* The column that keeps the rows in time.  There is none if the period is 0. */
	size_t column;
	struct cell_format format;
	struct pace pace;
	enum timeline_clock clock;
	struct packed packed; /* as it is before the first row */
};

/* Fails where the file leaves the rate in doubt.  It tells the reading where the rate is from. */
bool timing_find(const struct columns *columns, const struct stated_rate *stated,
                 struct reading *reading, struct timing *timing);

#endif
