/* Sets an engine up: its threads, its bands and the length of its passes. */
#include "life/field/engine.h"

#include "life/field/cycle.h"
#include "life/field/passes.h"
#include "portable.h"

#include <stdlib.h>
#include <sys/param.h>

/* Generations in a long pass.  It spreads the cost of loading a tile, but needs a wider halo. */
static const int tiled_pass = 10 * passes_unit;
static const int one_tile_pass = 40 * passes_unit;

/* The widest tile of this height fits the second-level cache of most processors. */
static const int64_t most_band_rows = 1024;
static const int64_t least_band_rows = 128;

/* The tiles of more threads than this would break the promise on memory, beside small boards. */
static const int64_t free_threads = 8;

static int choose_threads(const struct board *board, int wanted)
{
	const int64_t cells = board->width * board->height;
	const int64_t useful =
	    MIN(board->height / least_band_rows, cells * tiled_pass / passes_thread_updates);
	const int64_t affordable =
	    free_threads + cells / (most_band_rows * 64 * tile_most_words * 2);
	const int cores = wanted > 0 ? wanted : MIN(portable_usable_cores(), engine_most_threads);

	return (int)MAX(1, MIN(cores, MIN(useful, affordable)));
}

static int choose_long_pass(const struct board *board, bool torus, int64_t bands)
{
	/* A torus has a halo on every side, which must not dwarf it. */
	if (torus)
		return (int)MIN(tiled_pass,
		                passes_sparse * (2 + MIN(board->width, board->height) / 128));
	return bands == 1 && board->width <= INT64_C(64) * tile_most_words ? one_tile_pass
	                                                                   : tiled_pass;
}

static bool allocate(struct engine *engine, struct error *error)
{
	const struct board *const board = engine->board;
	const bool torus = engine->settings.torus;
	const int64_t bands =
	    roundup(howmany(board->height, most_band_rows), engine->report.threads);
	const int64_t band_height = howmany(board->height, bands);

	engine->long_pass = choose_long_pass(board, torus, bands);
	if (!board_create(&engine->spare, board->width, board->height, error) ||
	    !activity_create(&engine->due, board, torus, band_height, error) ||
	    !activity_create(&engine->next, board, torus, band_height, error))
		return false;

	const int64_t halos = 2 * roundup((int64_t)engine->long_pass, 8);

	for (int i = 0; i < engine->report.threads; i++) {
		engine->workspaces[i] =
		    tile_new_workspace(board->width + halos, band_height + halos);
		if (engine->workspaces[i] == NULL)
			return error_no_memory(error);
	}
	return true;
}

struct engine *engine_new(struct board *board, const struct engine_settings *settings,
                          struct error *error)
{
	const struct kernel *const kernel = kernel_choose(settings->kernel, error);

	if (kernel == NULL)
		return NULL;

	struct engine *const engine = malloc(sizeof *engine);

	if (engine == NULL) {
		error_no_memory(error);
		return NULL;
	}
	*engine = (struct engine){
	    .settings = *settings,
	    .report = {.kernel = kernel->name, .threads = choose_threads(board, settings->threads)},
	    .logic = logic_of(settings->rule, kernel->runs_tables),
	    .board = board,
	    .pass = {kernel, &engine->logic, settings->torus, 0, board, &engine->spare},
	    .next_lock = PTHREAD_MUTEX_INITIALIZER,
	};
	if (allocate(engine, error))
		return engine;
	engine_free(engine);
	return NULL;
}

void engine_free(struct engine *engine)
{
	if (engine == NULL)
		return;
	for (int i = 0; i < engine->report.threads; i++)
		free(engine->workspaces[i]);
	free(engine->next.boxes);
	free(engine->due.boxes);
	board_free(&engine->spare);
	free(engine);
}

uint64_t engine_advance(struct engine *engine, uint64_t steps)
{
	engine->stopped = false;

	uint64_t left = cycle_search(engine, steps);

	for (;;) {
		if (engine->report.cycle != 0)
			left %= engine->report.cycle;
		if (left == 0 || engine->stopped)
			return left;
		left -= passes_run_one(engine, left);
	}
}

struct engine_report engine_report(const struct engine *engine)
{
	return engine->report;
}
