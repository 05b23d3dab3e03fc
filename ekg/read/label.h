/* The name and unit of a column or signal, and what they say about it. */
#ifndef EKG_READ_LABEL_H
#define EKG_READ_LABEL_H

#include "text/span.h"

struct label {
	char name[80];
	char unit[24];
};

struct time_unit {
	const char *symbol;
	double seconds;
	const char *words;
};

/* From seconds down to nanoseconds, then minutes, ended by a NULL symbol. */
extern const struct time_unit label_time_units[];

/* Trims both, and cuts them to fit. */
struct label label_make(struct span name, struct span unit);

/* Whether a word of the text, in any case, matches one of the space-separated shell patterns. */
bool label_has_word(struct span text, const char *patterns);

/* The same for the name and the unit. */
bool label_says(const struct label *label, const char *patterns);

/* The unit of time that a word of the text names, or NULL. */
const struct time_unit *label_time_unit(struct span text);

/* "V", "mV" or "µV" where a word of the text names one, or NULL. */
const char *label_voltage_unit(struct span text);

/* The same two for a label. */
const struct time_unit *label_time(const struct label *label);
const char *label_voltage(const struct label *label);

/* Whether it names an ECG or one of its leads, and nothing derived from one. */
bool label_is_ecg(const struct label *label);

/* Whether it names something that is known not to be an ECG. */
bool label_is_other(const struct label *label);

#endif
