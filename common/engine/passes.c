#include "engine/passes.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

_Static_assert((int)engine_most_threads == (int)crew_most_workers, "a thread is a worker");

/*
 * Generations in a pass.  Longer passes spread the cost of loading a tile, but need a wider halo.
 * Each is a multiple of 6, so that the common periods, 2 and 3, count as settled.
 */
static const int sparse_pass = 24;
static const int tiled_pass = 60;
static const int one_tile_pass = 240;

/* The widest tile of this height fits the second-level cache of most processors. */
static const int64_t most_band_rows = 1024;
static const int64_t least_band_rows = 128;

/* With this many cells due, or half of a small board, passes are long. */
static const int64_t busy_cells = 1 << 20;

/* A thread pays for its start with this many cell updates, about 0.2 ms of work. */
static const int64_t thread_updates = 30000000;

/* The tiles of more threads than this would break the promise on memory, beside small boards. */
static const int64_t free_threads = 8;

static int choose_threads(const struct board *board, int wanted)
{
	const int64_t cells = board->width * board->height;
	const int64_t useful =
	    MIN(board->height / least_band_rows, cells * tiled_pass / thread_updates);
	const int64_t affordable =
	    free_threads + cells / (most_band_rows * 64 * tile_most_words * 2);

	return (int)MAX(1, MIN(wanted > 0 ? wanted : crew_usable_cores(), MIN(useful, affordable)));
}

static int choose_long_pass(const struct board *board, bool torus, int64_t bands)
{
	/* A torus has a halo on every side, which must not dwarf it. */
	if (torus)
		return (int)MIN(tiled_pass,
		                sparse_pass * (1 + MIN(board->width, board->height) / 256));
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
	    .board = board,
	    .pass = {kernel, settings->rule, settings->torus, 0, board, &engine->spare},
	    .next_lock = PTHREAD_MUTEX_INITIALIZER,
	};
	if (allocate(engine, error))
		return engine;
	engine_free(engine);
	return NULL;
}

void engine_free(struct engine *engine)
{
	for (int i = 0; i < engine->report.threads; i++)
		free(engine->workspaces[i]);
	activity_free(&engine->next);
	activity_free(&engine->due);
	board_free(&engine->spare);
	free(engine);
}

struct engine_report engine_report(const struct engine *engine)
{
	return engine->report;
}

/* For a pass of a new length, all that is known is that empty space stays empty, but for B0. */
static void mark_life(struct engine *engine, int reach)
{
	const int64_t rows = 16;
	const struct board *const board = engine->board;

	if ((engine->settings.rule.born & 1) != 0)
		activity_mark(&engine->due, engine->due.board, 0);
	else
		for (int64_t y = 0; y < board->height; y += rows)
			activity_mark(&engine->due,
			              board_bounds(board, y, MIN(y + rows, board->height)), reach);
	engine->due_cells = activity_area(&engine->due);
}

static void step_band(void *context, int worker, int64_t band)
{
	struct engine *const engine = context;
	const struct pass *const pass = &engine->pass;
	const int64_t gap = INT64_C(2) * pass->generations;
	struct changes changes;
	struct box stretch;
	int64_t zone = 0;

	while (stretch = activity_take(&engine->due, band, &zone, gap), !box_is_empty(stretch)) {
		for (struct box box = stretch; box.left < stretch.right; box.left = box.right) {
			box.right = tile_end(pass, box.left, stretch.right);
			tile_step(pass, box, engine->workspaces[worker], &changes);
			pthread_mutex_lock(&engine->next_lock);
			for (int i = 0; i < changes.count; i++)
				activity_mark(&engine->next, changes.boxes[i], pass->generations);
			pthread_mutex_unlock(&engine->next_lock);
		}
	}
}

static void run_pass(struct engine *engine)
{
	/* Loading and storing cost about as much as this many generations. */
	const int64_t updates = engine->due_cells * (engine->pass.generations + 8);
	const struct activity emptied = engine->due;
	const struct board old = *engine->board;

	crew_run((int)MIN(engine->report.threads, updates / thread_updates), engine->due.bands,
	         step_band, engine);
	engine->due = engine->next;
	engine->next = emptied;
	*engine->board = engine->spare;
	engine->spare = old;
	engine->due_cells = activity_area(&engine->due);
	engine->report.stepped += (uint64_t)engine->pass.generations;
}

/* A change of length wakes all settled life for one pass, so the way back is at a quarter. */
static int choose_length(struct engine *engine, uint64_t steps)
{
	const int64_t busy = MIN(busy_cells, engine->board->width * engine->board->height / 2);

	engine->busy = engine->due_cells > (engine->busy ? busy / 4 : busy);
	return (int)MIN(steps, (uint64_t)(engine->busy ? engine->long_pass : sparse_pass));
}

void passes_run(struct engine *engine, uint64_t steps, uint64_t steps_after)
{
	while (steps > 0) {
		if (engine->pass.generations == 0)
			mark_life(engine, 0);

		const int length = choose_length(engine, steps);

		if (length != engine->pass.generations)
			mark_life(engine, length);
		engine->pass.generations = length;
		run_pass(engine);
		steps -= (uint64_t)length;
		if (engine->due_cells == 0) {
			engine->report.cycle = (uint64_t)length;
			steps %= (uint64_t)length;
		}
		if (engine->settings.progress != NULL)
			engine->settings.progress(engine->settings.context, steps + steps_after);
	}
}

void passes_restore(struct engine *engine, const struct board *earlier)
{
	memcpy(engine->board->bits, earlier->bits, board_bytes(earlier));
	activity_mark(&engine->due, engine->due.board, 0);
	engine->due_cells = activity_area(&engine->due);
}
