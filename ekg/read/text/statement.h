/* Finds what a line of text says about the sample rate. */
#ifndef EKG_READ_TEXT_STATEMENT_H
#define EKG_READ_TEXT_STATEMENT_H

#include "text/span.h"

/* How clearly words mean the sample rate of the ECG.  The last two are sure. */
enum statement_clarity {
	STATEMENT_UNRELATED,
	STATEMENT_DOUBTFUL,  /* it could be, but has a word that is not known: "IMU rate: 52 Hz" */
	STATEMENT_FREQUENCY, /* "ECG at 250 Hz" */
	STATEMENT_RATE,      /* "Rate: 250" */
	STATEMENT_SAMPLE_INTERVAL,
	STATEMENT_SAMPLE_RATE,
};

struct statement {
	enum statement_clarity clarity;
	double hz;
	bool of_later_channel; /* "Channel 2 sample rate": ours only if another statement agrees */
};

/* Start with the line, and the rest zero. */
struct statements {
	struct span rest;
	struct span last_key;   /* the words before the number that was judged last... */
	const char *last_place; /* ...and where that begins */
	double last_number;
	bool last_in_hertz;
};

/* Judges the next number in the line by the words around it.  Returns false after the last. */
bool statement_next(struct statements *statements, struct statement *statement);

/* Weakens it if it stands under a name that may be another sensor's, such as "IMU" or "Ch 2". */
void statement_limit(struct statement *statement, struct span topic);

/* Judges a number that stands below its name. */
struct statement statement_below(struct span name, struct span number);

#endif
