/* Decides where a table's sample rate comes from, and which column keeps its rows in time. */
#ifndef EKG_READ_TIMING_H
#define EKG_READ_TIMING_H

#include "ekg/read/cadence.h"
#include "ekg/read/columns.h"
#include "ekg/read/preamble.h"

enum timing_kind { TIMING_NONE, TIMING_INDEX, TIMING_STAMPS };

struct timing {
	double rate_hz; /* the file's own, or 0 */
	bool measured;  /* from the stamps, and not stated */
	char origin[160];
	enum timing_kind kind;
	struct column_reader reader; /* these two are unset for TIMING_NONE */
	struct cadence cadence;
};

struct timing_evidence {
	struct lines rows;
	const struct dialect *dialect;
	const struct columns *columns;
	size_t signal; /* the column of the samples */
	struct stated_rate stated;
	bool overridden; /* the user gave the rate, so that stamps are ignored */
};

/* The timing of a text that has no column to go by. */
struct timing timing_stated(struct stated_rate stated);

/* Fails where the stamps contradict the stated rate, or are the only source and give none. */
bool timing_find(const struct timing_evidence *evidence, struct timing *timing,
                 struct error *error);

#endif
