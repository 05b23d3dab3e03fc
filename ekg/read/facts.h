/* What is known of a recording once its signal is chosen.  None of it changes after that. */
#ifndef EKG_READ_FACTS_H
#define EKG_READ_FACTS_H

#include <stdbool.h>

enum recording_rate_source { RATE_ASSUMED, RATE_HEADER, RATE_TIMES, RATE_OPTION };

/* The texts hold bytes of the file, so a writer must make them safe. */
struct recording {
	double rate_hz;
	enum recording_rate_source rate_source;
	char rate_origin[160]; /* the same for people, such as "from line 8" */
	char name[80];         /* of the signal, or empty */
	char signal[128];      /* which of several was taken, or empty */
	bool has_others;       /* -c could choose another signal */
	bool may_be_list;      /* of RR intervals, by its first lines */
	const char *unit;      /* "V", "mV", "µV", or NULL where the file does not say */
};

#endif
