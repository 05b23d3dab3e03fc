/* What -c and the labels of a recording's signals say about which one is the ECG. */
#ifndef EKG_READ_CHOICE_H
#define EKG_READ_CHOICE_H

#include "ekg/read/signal.h"
#include "error/error.h"

/* The signals that may be the ECG, the likeliest first. */
struct choice {
	size_t candidates[signal_most_count], count;
	bool favours_first; /* its name or unit speaks for it */
};

/* Leaves at least one, or fails.  `wanted` is the argument of -c, or NULL. */
bool choice_narrow(const struct signals *signals, const char *wanted, struct choice *choice,
                   struct error *error);

/* Gives the cause, and lists what -c could take, if anything.  Returns false. */
bool choice_refuse(const struct signals *signals, const char *cause, struct error *error);

/* Whether any signal but that one is worth a try. */
bool choice_has_others(const struct signals *signals, size_t index);

#endif
