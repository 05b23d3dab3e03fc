/* Steps a board.  This is the only header of engine/ that other code needs. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "life/board/board.h"
#include "life/board/rule.h"

enum { engine_most_threads = 256 };

struct engine_settings {
	struct rule rule;
	bool torus;         /* or else all beyond the edges is dead */
	int threads;        /* at most; 0 for the usable cores */
	const char *kernel; /* by name; NULL for the fastest */

	/* Called now and then with the steps that remain, if not NULL. */
	void (*progress)(void *context, uint64_t remaining);
	void *context;
};

struct engine_report {
	const char *kernel;
	int threads;
	uint64_t stepped; /* generations computed, not jumped over */
	double updates;   /* of cells, in them */
	uint64_t cycle;   /* a multiple of the period, or 0 if no cycle was found */
};

/* Takes the board over until engine_free; others may only read it.  Returns NULL on failure. */
struct engine *engine_new(struct board *board, const struct engine_settings *settings,
                          struct error *error);

/* Accepts NULL. */
void engine_free(struct engine *engine);

/* Advances the board.  Whole cycles are jumped over, once boards have been compared. */
void engine_advance(struct engine *engine, uint64_t steps);

struct engine_report engine_report(const struct engine *engine);

#endif
