/* Chooses the ECG among the columns of a table or the signals of a record. */
#ifndef EKG_READ_CHOICE_H
#define EKG_READ_CHOICE_H

#include "ekg/read/label.h"
#include "ekg/read/recording.h"

/* What the values tell, from worst to best. */
enum choice_fitness {
	CHOICE_NO_SAMPLES, /* text or annotations */
	CHOICE_TIME,       /* a time or a counter */
	CHOICE_STEADY,     /* constant, or a switch */
	CHOICE_LIVELY,
};

struct choice {
	struct label label;
	enum choice_fitness fitness;
};

struct choices {
	const struct choice *items;
	size_t count;
	const char *noun; /* "column" or "signal" */
};

/*
 * Finds the one that `wanted` numbers or names.  For NULL it finds the first that is named as an
 * ECG, or else the only one that can be one.  A failure lists them all.
 */
bool choice_make(struct choices choices, const char *wanted, size_t *chosen, struct error *error);

/* Fills in the recording's `signal` and `unit`. */
void choice_describe(struct choices choices, size_t chosen, struct recording *recording);

#endif
