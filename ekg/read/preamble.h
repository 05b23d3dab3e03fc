/* What the lines above the samples say. */
#ifndef EKG_READ_PREAMBLE_H
#define EKG_READ_PREAMBLE_H

#include "ekg/read/dialect.h"

struct stated_rate {
	double hz; /* 0 where none is stated */
	uint64_t line;
};

/* Finds a sample rate or interval.  Fails where two equally clear statements differ. */
bool preamble_rate(struct lines lines, const struct dialect *dialect, struct stated_rate *rate,
                   struct error *error);

/* The voltage unit that it gives for all samples, or NULL. */
const char *preamble_unit(struct lines preamble);

#endif
