#include "life/field/passes.h"

#include <assert.h>
#include <sys/param.h>

/* With this many cells due, or half of a small board, passes are long. */
static const int64_t busy_cells = 1 << 20;

/* For a pass of a new length, all that is known is that empty space stays empty, but for B0. */
static void set_length(struct engine *engine, int generations)
{
	const int64_t rows = 16;
	const struct board *const board = engine->board;

	engine->pass.generations = generations;
	if (rule_has_b0(engine->logic.rule) || engine->due_cells == board->width * board->height)
		activity_mark(&engine->due, engine->due.board, 0);
	else
		for (struct box strip = board_box(board); strip.top < board->height;
		     strip.top += rows) {
			strip.bottom = MIN(strip.top + rows, board->height);
			activity_mark(&engine->due, board_bounds(board, strip), generations);
		}
	engine->due_cells = activity_area(&engine->due);
}

/* The first workspace is the calling thread's. */
static bool must_stop(struct engine *engine, const uint64_t *workspace)
{
	const struct engine_settings *const settings = &engine->settings;

	if (settings->progress != NULL && workspace == engine->workspaces[0] && !engine->stopped &&
	    !settings->progress(settings->context, engine->remaining))
		engine->stopped = true;
	return engine->stopped;
}

static void step_band(struct engine *engine, int64_t band, uint64_t *workspace)
{
	const struct pass *const pass = &engine->pass;
	const int64_t gap = INT64_C(2) * pass->generations;
	struct changes changes;
	struct box stretch;
	int64_t zone = 0;

	while (stretch = activity_take(&engine->due, band, &zone, gap), !box_is_empty(stretch)) {
		for (struct box box = stretch; box.left < stretch.right; box.left = box.right) {
			if (must_stop(engine, workspace))
				return;
			box.right = tile_end(pass, box.left, stretch.right);
			tile_step(pass, box, workspace, &changes);
			pthread_mutex_lock(&engine->next_lock);
			for (int i = 0; i < changes.count; i++)
				activity_mark(&engine->next, changes.boxes[i], pass->generations);
			pthread_mutex_unlock(&engine->next_lock);
		}
	}
}

/* Each thread takes bands until none is left, so one that cannot be started is not missed. */
static void step_bands(struct engine *engine, uint64_t *workspace)
{
	for (int64_t band; (band = engine->next_band++) < engine->due.bands;)
		step_band(engine, band, workspace);
}

static void *help(void *context)
{
	struct engine *const engine = context;

	step_bands(engine, engine->workspaces[engine->next_workspace++]);
	return NULL;
}

static void run_pass(struct engine *engine)
{
	/* Loading and storing cost about as much as this many generations. */
	const int64_t updates = engine->due_cells * (engine->pass.generations + 8);
	const struct activity emptied = engine->due;
	const struct board old = *engine->board;
	pthread_t helpers[engine_most_threads];
	int started = 0;

	engine->next_band = 0;
	engine->next_workspace = 1;
	while (started + 1 < MIN(engine->report.threads, updates / passes_thread_updates) &&
	       pthread_create(&helpers[started], NULL, help, engine) == 0)
		started++;
	step_bands(engine, engine->workspaces[0]);
	while (started > 0)
		pthread_join(helpers[--started], NULL);
	if (engine->stopped) {
		/* The board is untouched, but the spare may differ from it anywhere. */
		activity_mark(&engine->due, engine->due.board, 0);
		engine->due_cells = old.width * old.height;
		return;
	}
	engine->due = engine->next;
	engine->next = emptied;
	*engine->board = engine->spare;
	engine->spare = old;
	engine->due_cells = activity_area(&engine->due);
	engine->report.stepped += (uint64_t)engine->pass.generations;
	engine->report.updates += (double)(old.width * old.height * engine->pass.generations);
}

/* A change of length wakes all settled life for one pass, so the way back is at a quarter. */
static int choose_length(struct engine *engine, uint64_t steps)
{
	const int64_t busy = MIN(busy_cells, engine->board->width * engine->board->height / 2);

	engine->busy = engine->due_cells > (engine->busy ? busy / 4 : busy);
	assert(engine->long_pass >= passes_sparse);
	return (int)MIN(steps, (uint64_t)(engine->busy ? engine->long_pass : passes_sparse));
}

uint64_t passes_run_one(struct engine *engine, uint64_t steps)
{
	if (engine->pass.generations == 0)
		set_length(engine, passes_sparse);

	const int length = choose_length(engine, steps);

	if (length != engine->pass.generations)
		set_length(engine, length);
	engine->remaining = steps;
	run_pass(engine);
	if (engine->stopped)
		return 0;
	if (engine->due_cells == 0)
		engine->report.cycle = (uint64_t)length;
	return (uint64_t)length;
}
