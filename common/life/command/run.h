/* The work that the Life programs share: load or generate, step, save.  Failures exit. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "life/command/progress.h"
#include "life/world/world.h"

/* A treatment is what a program does with a board. */
struct run;
typedef void run_treatment(struct run *run, const void *context);

struct run {
	const struct run_options *options;
	struct world world;
	struct writer writer;
	uint64_t boards_done;
	uint64_t steps_done;
	struct progress progress; /* not wanted by a treatment that has the terminal */
	bool is_last;             /* a treatment sets this to leave further boards unread */

	/* The rest is private. */
	double stepping_seconds;
	uint64_t outside;       /* the live cells that the last picture to miss any left out */
	uint64_t outside_steps; /* when that was */
};

/* Treats the random board, or each board of the input in turn.  OUT appears when all are done. */
void run_each(const struct run_options *options, run_treatment *treat, const void *context);

void run_advance(struct run *run, uint64_t steps);

/* The cells in the window, until the next step.  Those outside it are warned of at the end. */
const struct board *run_picture(struct run *run);

/* Writes a pattern to OUT.  An image shows only its board, which run_picture makes. */
void run_write(struct run *run, struct pattern *pattern);

/* Writes the world to OUT. */
void run_save(struct run *run);

/* The plain treatment: all the steps, and then the board to OUT. */
run_treatment run_step_and_save;

#endif
