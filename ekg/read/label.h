/* The name and unit of a column or signal, and what their words mean. */
#ifndef EKG_READ_LABEL_H
#define EKG_READ_LABEL_H

#include "text/span.h"

struct label_time_unit {
	const char *symbol;
	double seconds;
	const char *words;
};

/* From seconds down to nanoseconds, then minutes, ended by a NULL symbol. */
extern const struct label_time_unit label_time_units[];

struct label {
	char name[80]; /* trimmed, and cut to fit */
	bool ecg;      /* a word names an ECG or one of its leads */
	bool other;    /* one names something else, be it only the rate of an ECG */
	bool time;
	const struct label_time_unit *time_unit; /* or NULL */
	double multiple;                         /* of that unit: 1, but for rdsamp's "0.004 sec" */
	const char *voltage_unit;                /* "V", "mV", "µV" or NULL */
};

struct label label_make(struct span name, struct span unit);

/* The same for any text, to learn what its words mean. */
struct label label_of(struct span text);

/* Whether a word of the text, in any case, matches one of the space-separated shell patterns. */
bool label_has_word(struct span text, const char *patterns);

#endif
