#include "life/command/run.h"

#include "cli/cli.h"
#include "cli/output.h"
#include "life/board/soup.h"
#include "life/command/report.h"
#include "life/command/start.h"
#include "life/format/reader.h"
#include "term/ability.h"
#include "term/terminal.h"

#include <inttypes.h>
#include <unistd.h>

static bool show_progress(void *context, uint64_t generation)
{
	struct run *const run = context;

	progress_show(&run->progress, generation - run->first_generation, run->options->steps);
	return true;
}

/* The world has its cells. */
static void treat_world(struct run *run, bool has_rule, run_treatment *treat, const void *context)
{
	const struct run_options *const options = run->options;
	struct world *const world = &run->world;
	struct error error;

	run->camera = (struct camera){.window = start_world(world, has_rule, options),
	                              .scale = options->scale};
	if (options->verbose && !world_mark(world, WORLD_START, &error))
		cli_abort(NULL, &error);
	run->first_generation = world->generation;
	run->stepping_seconds = 0;
	run->progress.started = term_now();
	world->attend = show_progress;
	world->context = run;
	treat(run, context);
	world->attend = NULL;
	progress_erase();
	camera_free(&run->camera);
	if (options->verbose) {
		fflush(stdout);
		if (options->first_seed != options->last_seed)
			fprintf(stderr, "seed: %" PRIu64 "\n", run->seed);
		report_print(world, run->stepping_seconds);
	}
	run->boards_done++;
}

static void generate(struct run *run)
{
	const struct run_options *const options = run->options;
	struct world *const world = &run->world;
	struct error error;

	/* One plane serves all seeds, as soups have much in common. */
	if (world->plane == NULL)
		world_free(world);
	*world = (struct world){.memory = options->memory, .plane = world->plane};
	if (!world_check_board(world, options->columns, options->rows, options->unbounded,
	                       &error) ||
	    !board_create(&world->board, options->columns, options->rows, &error))
		cli_abort(NULL, &error);
	soup_fill(&world->board, run->seed, options->percent);
}

static void treat_seeds(struct run *run, run_treatment *treat, const void *context)
{
	const struct run_options *const options = run->options;

	if (!options->has_seed && isatty(STDERR_FILENO))
		cli_warn("seed %" PRIu64, options->first_seed);
	for (run->seed = options->first_seed; !run->is_last; run->seed++) {
		generate(run);
		treat_world(run, false, treat, context);
		run->is_last |= run->seed == options->last_seed;
	}
	world_free(&run->world);
}

static void treat_input(struct run *run, run_treatment *treat, const void *context)
{
	const char *const path = run->options->in;
	const char *const dot = strrchr(path, '.');
	struct source source;
	struct error error;
	struct pattern pattern;
	enum source_status status = SOURCE_OK;
	struct reader reader = {
	    .input = {.source = &source,
	              .named_cells = dot != NULL && strcasecmp(dot, ".cells") == 0},
	    .memory = run->options->memory,
	    .given_states = run->options->states};

	cli_output_spare_input(NULL, path);
	if (!source_open(&source, path, &error))
		cli_abort(path, &error);
	while (!run->is_last && (status = reader_next(&reader, &pattern, &error)) == SOURCE_OK) {
		if (pattern.warning != NULL) {
			error_set(&error, 0, "%s", pattern.warning);
			cli_report(path, &error);
		}
		run->world = pattern.world;
		treat_world(run, pattern.has_rule, treat, context);
		world_free(&run->world);
	}
	if (status == SOURCE_FAILED)
		cli_abort(path, &error);
	source_close(&source);
}

void run_each(const struct run_options *options, run_treatment *treat, const void *context)
{
	struct run run = {.options = options,
	                  .progress.is_wanted = term_can_animate(STDERR_FILENO)};

	if (options->out != NULL)
		save_check(options);
	if (options->in != NULL)
		treat_input(&run, treat, context);
	else
		treat_seeds(&run, treat, context);
	if (options->out != NULL)
		cli_output_commit();
}

void run_advance(struct run *run, uint64_t steps)
{
	const double start = term_now();
	struct error error;

	if (!world_advance(&run->world, steps, &error)) {
		/* The viewer's screen would take the message with it. */
		term_give_back();
		cli_abort(NULL, &error);
	}
	run->stepping_seconds += term_now() - start;
}

void run_check_generation(const struct run *run, uint64_t steps)
{
	if (run->world.generation >= UINT64_MAX - steps)
		cli_fail("the generation would be over the limit of 2^64 - 2");
}

/*
 * Refuses what it can before any step.  OUT is opened only now, so that bad input is told of first.
 * Pictures of the next `film_steps` generations get one size.
 */
static void prepare_out(struct run *run, uint64_t film_steps)
{
	const struct run_options *const options = run->options;

	if (!writer_is_image(options->format) && options->format != WRITER_CELLS)
		run_check_generation(run, options->steps);
	save_open(&run->save, options, options->in == NULL ? &run->seed : NULL);
	if (save_needs_camera(options, &run->world))
		camera_aim(&run->camera, &run->world, film_steps);
}

static void save_present(struct run *run)
{
	if (run->progress.is_wanted && isatty(fileno(run->save.writer.stream)))
		progress_erase();
	save_world(&run->save, run->options, &run->camera, &run->world);
}

void run_save_last(struct run *run, const void *context)
{
	(void)context;
	prepare_out(run, 0);
	run_advance(run, run->options->steps);
	save_present(run);
}

void run_save_all(struct run *run, const void *context)
{
	(void)context;
	prepare_out(run, run->options->steps);
	for (save_present(run); run_steps_done(run) < run->options->steps; save_present(run))
		run_advance(run, 1);
}
