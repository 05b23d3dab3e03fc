/* Reads a list of RR intervals, as the apps of chest straps export it, one interval at a time. */
#ifndef EKG_READ_RR_LIST_H
#define EKG_READ_RR_LIST_H

#include "ekg/read/rr/layout.h"
#include "text/fields.h"

/* Times are in seconds from the first beat, or those of the table of ekg -i. */
struct rr_interval {
	double from_seconds, to_seconds;
	bool after_break; /* it does not start where the one before ended, or is the first */
	bool from_ectopic, to_ectopic; /* its two beats, if the list is `labelled` */
};

struct rr_list {
	struct rr_layout layout;
	bool labelled;        /* the file tells which beats are ectopic */
	uint64_t bad_cells;   /* those that were no interval, and so became a break */
	struct error warning; /* about the first of them */

	/* The rest is private. */
	struct source *source;
	struct fields cells; /* what is left of a list on one line */
	struct rr_interval last;
	bool begun, broken;
	bool ectopic;        /* the latest row's beat */
	double lost_seconds; /* since the last interval, by the rows alone */
};

/* `column` is as for rr_layout_find.  The list borrows the source, and needs no closing. */
bool rr_list_open(struct rr_list *list, struct source *source, const char *column,
                  struct error *error);

enum source_status rr_list_next(struct rr_list *list, struct rr_interval *interval,
                                struct error *error);

/* Whether another line has come in, so that the next call is unlikely to wait for input. */
bool rr_list_has_more(const struct rr_list *list);

#endif
