/*
 * Tells ectopic beats from normal ones, by how early they come and, if they have an outline, by how
 * that differs.  Beats go in and come out in order, and each is judged by those that have gone in.
 */
#ifndef EKG_DETECT_ECTOPIC_H
#define EKG_DETECT_ECTOPIC_H

#include "findings.h"

enum {
	OUTLINE_TICKS = 28,
	ECTOPIC_MOST_WAITING = 128,
	ECTOPIC_RECENT = 8,
};

/* A verdict needs the beats up to this long after.  The first beats gain from ten seconds. */
#define ECTOPIC_AHEAD_SECONDS 1.3f

/* The slope of a beat, at 100 Hz, around its R peak. */
struct outline {
	float slope[OUTLINE_TICKS];
};

struct recent {
	float value[ECTOPIC_RECENT];
	int count, next;
};

/* Starts as zeros. */
struct ectopic {
	struct waiting {
		struct detector_beat beat;
		struct outline outline;
	} queue[ECTOPIC_MOST_WAITING];
	unsigned taken, added; /* counts, which may wrap */

	struct recent pace;    /* intervals of the heart's own rhythm */
	int drops;             /* of those, how many in a row had dropped beats */
	double last_seconds;   /* the last beat that was judged */
	float last_interval;   /* before that one, or 0 */
	int normals;           /* in a row up to it, 2 at most */
	struct outline normal; /* the usual one among the beats that are not early */
	int votes;             /* for that */
	struct recent scatter; /* how far such beats are from it */
};

/* Adds a beat; the outline may be NULL if all are.  Fewer than ECTOPIC_MOST_WAITING may wait. */
void ectopic_add(struct ectopic *ectopic, const struct detector_beat *beat,
                 const struct outline *outline);

/* Gives the oldest beat with its verdict, if it lies before that time.  INFINITY takes any. */
bool ectopic_next(struct ectopic *ectopic, double before_seconds, struct detector_beat *beat);

#endif
