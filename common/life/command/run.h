/* The work that the Life programs share: load or generate, step, save.  Failures exit. */
#ifndef COMMAND_RUN_H
#define COMMAND_RUN_H

#include "life/command/progress.h"
#include "life/command/save.h"

/* A treatment is what a program does with a board. */
struct run;
typedef void run_treatment(struct run *run, const void *context);

/* It belongs to run_each, and is lent to the treatment. */
struct run {
	const struct run_options *options;
	struct world world;
	struct camera camera;
	uint64_t seed; /* of a random board */
	uint64_t boards_done;
	uint64_t first_generation;
	struct progress progress; /* not wanted by a treatment that has the terminal */
	bool is_last;             /* a treatment sets this to leave further boards unread */

	/* The rest is private. */
	struct save save;
	double stepping_seconds;
};

/* Treats each random board, or each board of the input.  OUT appears when all are done. */
void run_each(const struct run_options *options, run_treatment *treat, const void *context);

/* Takes fewer steps only if the world's `attend` says so. */
void run_advance(struct run *run, uint64_t steps);

static inline uint64_t run_steps_done(const struct run *run)
{
	return run->world.generation - run->first_generation;
}

/* Refuses a run that would count past the last generation that can be told. */
void run_check_generation(const struct run *run, uint64_t steps);

/* Two treatments, with no context: OUT gets the last generation, or every one. */
run_treatment run_save_last, run_save_all;

#endif
