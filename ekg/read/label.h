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

/* It points to nothing that it was made from. */
struct label {
	char name[80]; /* trimmed, and cut to fit */
	bool ecg;      /* a word names an ECG or one of its leads */
	bool other;    /* one names something else, be it only the rate of an ECG */
	bool time;
	const struct label_time_unit *time_unit; /* or NULL */
	double multiple;                         /* of that unit, as in "0.004 sec"; or 0 */
	const char *voltage_unit;                /* "V", "mV", "µV" or NULL */
};

struct label label_make(struct span name, struct span unit);

/* The same for any text, to learn what its words mean. */
struct label label_of(struct span text);

/* One part of that alone: whether a word names an ECG or a lead, or the unit of time, or NULL. */
bool label_names_ecg(struct span text);
const struct label_time_unit *label_find_time_unit(struct span text);

/* Whether the name has the wanted text as whole words: "II" is in "ECG II" but not "ECG III". */
bool label_has_part(struct span name, const char *wanted);

#endif
