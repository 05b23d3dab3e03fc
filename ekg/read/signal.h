/* Chooses the ECG among the columns of a table or the signals of a record, by their labels. */
#ifndef EKG_READ_SIGNAL_H
#define EKG_READ_SIGNAL_H

#include "ekg/read/feed.h"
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

enum signal_kind {
	SIGNAL_NONE, /* text or annotations */
	SIGNAL_TIME, /* a time or a counter */
	SIGNAL_SAMPLES,
};

struct signal {
	struct label label;
	enum signal_kind kind;
	bool still;     /* it is known to start flat, or as a switch between 0 and 1 */
	double rate_hz; /* the file's own, or 0 */
};

/* Gives up to `count` of a signal's first samples, and takes none from the file. */
typedef size_t signal_preview(void *context, size_t index, double *samples, size_t count);

/* A reader sets the members up to `context`, and the rest to zero. */
struct signals {
	const struct signal *items;
	size_t count;
	const char *noun; /* "column" or "signal" */
	signal_preview *preview;
	void *context;

	/* For the feed's `pick`: those that may be the ECG, the likeliest first. */
	size_t candidates[recording_most_signals], candidate_count;
	bool favours_first; /* its name or unit speaks for it */

	/* The one taken, and one that seems as good but beats at another rate.  Or SIZE_MAX. */
	size_t chosen, rival;
};

/*
 * Takes the one that the user asked for.  Failing that, names narrow the choice, and the feed picks
 * among any that remain.  It describes the one in the feed's recording, and begins the feed.
 */
bool signal_choose(struct signals *signals, struct feed *feed);

#endif
