/*
 * The engine's insides: it steps in passes of several generations, each from board to spare.  A box
 * is stepped with its halo: the cells around it, one deep for each generation of the pass.
 */
#ifndef FIELD_PASSES_H
#define FIELD_PASSES_H

#include "life/field/activity.h"
#include "life/field/settings.h"
#include "life/field/tile.h"

#include <pthread.h>

enum {
	/* A pass is a multiple of this many generations, so periods 2 and 3 count as settled. */
	passes_unit = 6,
	/* Generations in a pass while little is going on, when a narrow halo matters most. */
	passes_sparse = 2 * passes_unit,
	/* A thread pays for its start with this many cell updates, about 0.2 ms of work. */
	passes_thread_updates = 30000000,
};

struct engine {
	struct engine_settings settings;
	struct engine_report report;
	struct logic logic;
	struct board *board;
	struct board spare; /* the same as the board, except where `due` is marked */
	struct pass pass;   /* the last one */
	int long_pass;      /* generations in a pass while much is going on */
	bool busy;          /* whether it is */

	struct activity due;  /* what the next pass must step, if it is as long as the last */
	struct activity next; /* the same for the pass after it, while that is found out */
	int64_t due_cells;
	pthread_mutex_t next_lock;
	uint64_t remaining;         /* steps, when this pass began */
	_Atomic bool stopped;       /* by the progress hook */
	_Atomic int64_t next_band;  /* that no thread has taken, in this pass */
	_Atomic int next_workspace; /* likewise */
	uint64_t *workspaces[engine_most_threads];
};

/* Runs one pass, of at most the `steps` that remain, and returns its length: 0 if stopped. */
uint64_t passes_run_one(struct engine *engine, uint64_t steps);

#endif
