/*
 * Puts rows at their places in time.  Sensors sample evenly and stamps are often late, so rows are
 * taken as evenly spaced until even the least late stamp of the next seconds disagrees.  Then a
 * jump becomes a gap, and a drift is made up by repeating or dropping a sample.
 */
#ifndef EKG_READ_TEXT_TIMELINE_H
#define EKG_READ_TEXT_TIMELINE_H

#include "ekg/read/block.h"
#include "ekg/read/text/pace.h"
#include "ekg/read/warnings.h"

/* A stamp that goes back by no more than this was only late before.  No recording is so short. */
enum { timeline_restart_seconds = 2 };

/* The gap at a join of unknown length.  No interval spans it. */
enum { timeline_break_seconds = 1 };

struct timeline_row {
	double sample;
	double stamp; /* or NaN */
	uint64_t line;
	double missing;   /* samples before it, besides any that the stamps show */
	bool after_break; /* it does not follow on from the row before, whatever the stamps say */
};

enum timeline_clock {
	TIMELINE_COUNTER,  /* of rows; it may start again without a break */
	TIMELINE_DEVICE,   /* it tells when each sample was taken */
	TIMELINE_COMPUTER, /* it may tell only when each arrived */
};

struct timeline;

/*
 * Makes one for stamps of that pace, or for rows without stamps if its period is 0.  It borrows the
 * warnings and the error.  Returns NULL when memory runs out.  Release it with free.
 */
struct timeline *timeline_new(const struct pace *pace, enum timeline_clock clock, double rate_hz,
                              struct warnings *warnings, struct error *error);

/*
 * Moves the samples that are placed into the block.  Returns whether they all went, and the block
 * still has room.  Only then may a row be added, or the timeline finished.
 */
bool timeline_take(struct timeline *timeline, struct block *block);

/* Takes a row, and may put it straight into the block.  Fails where the rate changes. */
bool timeline_add(struct timeline *timeline, const struct timeline_row *row, struct block *block);

/* Places the rows that are held back.  Fails likewise. */
bool timeline_finish(struct timeline *timeline);

#endif
