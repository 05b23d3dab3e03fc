/* Finds the sample rate that the header of a table states. */
#ifndef EKG_READ_TEXT_RATE_H
#define EKG_READ_TEXT_RATE_H

#include "ekg/read/text/statement.h"
#include "ekg/read/text/table.h"

/* All zero where the header has no frequency that could be the rate. */
struct stated_rate {
	struct statement best; /* the clearest */
	uint64_t line;
	double rival_hz; /* of one as clear that differs, or 0 */
	uint64_t rival_line;
	/* Where it stands below its name: the table's line of names, else NULL, and the column. */
	const struct table_line *names;
	size_t column;
};

struct stated_rate rate_find(const struct table *table, size_t header);

/* Whether its words say that it is the sample rate. */
static inline bool rate_is_sure(const struct stated_rate *rate)
{
	return rate->best.clarity >= STATEMENT_SAMPLE_INTERVAL;
}

/* The rate to take from it, or 0. */
static inline double rate_hertz(const struct stated_rate *rate)
{
	return rate->best.clarity > STATEMENT_DOUBTFUL ? rate->best.hz : 0;
}

#endif
