/* Tells, for the time between two beats, whether the heart rested or the trace was unreadable. */
#ifndef EKG_DETECT_OUTAGE_H
#define EKG_DETECT_OUTAGE_H

#include "condition.h"
#include "findings.h"

/* What the trace has held since the last beat.  Times are seconds. */
struct outage_tally {
	double gap_from, gap_to; /* the first and the last of what is missing */
	double missing, flat;    /* how much */
	bool troubled;           /* by something that could hide a beat, or be one */
	int64_t loud_tick; /* the start of such a thing that may yet prove to be the next beat */
};

/* Starts as zeros. */
struct outage {
	struct outage_tally tally;
	int64_t tick;           /* up to which it has looked */
	double skipped_seconds; /* that the ticks do not count */
	int64_t beats, last_tick;
	double last_seconds, usual_seconds; /* the last beat, and the usual interval */
	float usual_slope, usual_step; /* of a beat: its steepest frame, and step between samples */
};

/* Looks at the trace up to a tick before which no beat is to come. */
void outage_advance(struct outage *outage, const struct trace *trace, int64_t tick);

/* Notes that something after the last beat looked like one, and was turned down. */
void outage_doubt(struct outage *outage);

/* Raises the time that the ticks do not count, by some that is missing or else flat. */
void outage_skip(struct outage *outage, double all_seconds, bool missing);

/*
 * Takes the next beat, unless it lies in a gap, and then fills in its time and `after_break`.  The
 * stretch before it has the fault DETECTOR_READABLE if there is none.
 */
bool outage_take_beat(struct outage *outage, const struct trace *trace, double tick,
                      struct detector_beat *beat, struct detector_stretch *stretch);

/* Likewise gives the stretch after the last beat, once it has advanced to the end. */
struct detector_stretch outage_finish(const struct outage *outage, double end_seconds);

#endif
