/* Tells ectopic beats from normal ones, by how early they come and how their outline differs. */
#ifndef EKG_DETECT_ECTOPIC_H
#define EKG_DETECT_ECTOPIC_H

#include "chain.h"

enum { OUTLINE_TICKS = 32 }; /* the QRS complex and the ST segment */

/* Starts as zeros. */
struct ectopic {
	float normal[OUTLINE_TICKS]; /* the outline of a normal beat */
	int votes;                   /* for that outline, less those against it */
	struct recent scatter;       /* how much the voters differed from it */
	struct recent pace;          /* means of two intervals, which an early beat hardly moves */
	float last_ticks;            /* the last interval, or 0 */
	bool was_ectopic[2];         /* the last beat, and the one before */
};

/* Judges a beat of the chain, given its apex and the interval that it ends, or 0, in ticks. */
bool ectopic_judge(struct ectopic *ectopic, const struct chain *chain, int at, double apex_tick,
                   float before, const struct envelope *envelope);

#endif
