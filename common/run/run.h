/* The work that the Life programs share: load or generate, step, save.  Failures exit. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "engine/engine.h"
#include "run/options.h"
#include "run/progress.h"

struct run {
	const struct run_options *options;
	struct board board;
	struct engine *engine;
	struct writer writer; /* holds the rule and the border in force */
	uint64_t generation;
	bool shows_progress; /* a treatment that has the terminal clears this */
	bool is_last;        /* a treatment sets this to leave further boards unread */

	/* The rest is private. */
	struct progress progress;
	double stepping_seconds;
};

/* What a program does with a board. */
typedef void run_treatment(struct run *run, const void *context);

/* Treats the random board, or each board of the input in turn.  OUT appears when all are done. */
void run_each(const struct run_options *options, run_treatment *treat, const void *context);

void run_advance(struct run *run, uint64_t steps);

/* Writes a board to OUT. */
void run_save(struct run *run, const struct board *board);

/* The plain treatment: all the steps, and then the board to OUT. */
run_treatment run_step_and_save;

#endif
