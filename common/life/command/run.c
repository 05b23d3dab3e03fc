#include "life/command/run.h"

#include "cli/cli.h"
#include "cli/output.h"
#include "life/board/soup.h"
#include "life/format/reader.h"
#include "life/world/period.h"
#include "term/ability.h"
#include "term/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The longest period that -v looks for, where the run itself has met no cycle. */
static const uint64_t most_period = 1000;

static bool is_dash(const char *path)
{
	return strcmp(path, "-") == 0;
}

/* Somebody who forgot OUT has named the input here, and must not lose it. */
static void guard_against_loss(const struct run_options *options)
{
	const size_t header_bytes = 128;
	struct stat status;
	struct source source;
	struct error error;

	if (options->force || stat(options->out, &status) == -1 || !S_ISREG(status.st_mode) ||
	    status.st_size == 0)
		return;
	if (!source_open(&source, options->out, &error))
		cli_abort(options->out, &error);

	const size_t length = source_fill(&source, header_bytes);
	const bool noted = writer_noted_seed((struct span){source.next, length});

	source_close(&source);
	if (!noted)
		cli_fail("%s: a random board would replace this file; to start from it, run "
		         "`%s %" PRIu64 " %s OUT`, or to replace it, add --force",
		         options->out, getprogname(), options->steps, options->out);
}

static void refuse_binary_on_terminal(const struct run_options *options, int descriptor)
{
	if (isatty(descriptor) && writer_is_image(options->format))
		cli_fail("a binary image is not written to a terminal; redirect it, name a file, "
		         "or use -F rle or -F cells");
}

static bool note_progress(void *context, uint64_t remaining)
{
	struct run *const run = context;

	progress_show(&run->progress, run->steps_done - remaining, run->options->steps);
	return true;
}

static void report(struct run *run)
{
	const struct engine_report facts = run->world.report;
	const uint64_t population = pattern_population(&run->world.pattern);
	struct period period;
	struct error error;

	run->progress.is_wanted = false;
	fflush(stdout);
	fprintf(stderr, "population: %s%" PRIu64 "\n", population == UINT64_MAX ? "at least " : "",
	        population);
	if (!period_find(&run->world, most_period, &period, &error))
		cli_warn("no period was looked for: %s", error.message);
	else if (period.x != 0 || period.y != 0)
		fprintf(stderr, "period: %" PRIu64 ", moves: %" PRId64 ",%" PRId64 "\n",
		        period.steps, period.x, period.y);
	else if (period.steps != 0)
		fprintf(stderr, "period: %" PRIu64 "\n", period.steps);
	fprintf(stderr, "kernel: %s\nthreads: %d\n", facts.kernel, facts.threads);
	fprintf(stderr, "speed: %.2f billion cell updates a second (%" PRIu64 " steps in %.3f s)\n",
	        facts.stepped == 0 ? 0 : facts.updates / run->stepping_seconds / 1e9, facts.stepped,
	        run->stepping_seconds);
}

static void warn_of_outside(const struct run *run)
{
	fflush(stdout);
	cli_warn("%" PRIu64 " live %s outside the picture at step %" PRIu64 "; %s holds them all",
	         run->outside, run->outside == 1 ? "cell lies" : "cells lie", run->outside_steps,
	         pattern_population(&run->world.pattern) > WRITER_MOST_RLE_CELLS
	             ? "macrocell (-F mc)"
	             : "RLE (-F rle)");
}

/* Refuses, before any step, a result that OUT could not hold. */
static void check_format(const struct run *run)
{
	const enum writer_format format = run->options->format;
	const struct box window = run->world.window;
	const bool counts_on = format == WRITER_COUNT || format == WRITER_MACROCELL ||
	                       (format == WRITER_RLE && run->world.pattern.open);
	struct error error;

	if (counts_on && run->world.pattern.generation >= UINT64_MAX - run->options->steps)
		cli_fail("the generation would be over the limit of 2^64 - 2");
	if (writer_is_image(format) &&
	    !board_check_size(box_width(window), box_height(window), &error))
		cli_fail("%s; -F rle, -F mc and -F count need no board", error.message);
}

/* OUT is opened with the first pattern, so that bad input is told of first.  Frees the pattern. */
static void treat_pattern(struct run *run, struct pattern pattern, run_treatment *treat,
                          const void *context)
{
	const struct run_options *const options = run->options;

	run->world =
	    (struct world){pattern, .settings = {.progress = note_progress, .context = run}};
	world_start(&run->world, options);
	if (options->out != NULL)
		check_format(run);
	if (options->out != NULL && run->writer.stream == NULL) {
		run->writer.stream = cli_output_open(options->out);
		refuse_binary_on_terminal(options, fileno(run->writer.stream));
	}
	run->steps_done = run->outside = 0;
	run->stepping_seconds = 0;
	run->progress.started = term_now();
	treat(run, context);
	progress_erase();
	if (run->outside != 0)
		warn_of_outside(run);
	if (options->verbose)
		report(run);
	world_free(&run->world);
	run->boards_done++;
}

static struct pattern generate(struct run *run)
{
	const struct run_options *const options = run->options;
	struct pattern pattern = {.memory = options->memory};
	struct error error;

	if (options->out != NULL && !is_dash(options->out)) {
		guard_against_loss(options);
		run->writer.seed = &options->seed;
	}
	if (!options->has_seed && isatty(STDERR_FILENO))
		cli_warn("seed %" PRIu64, options->seed);
	if (!pattern_grow(&pattern, options->columns, options->rows, &error))
		cli_abort(NULL, &error);
	soup_fill(&pattern.board, options->seed, options->percent);
	return pattern;
}

static void treat_input(struct run *run, run_treatment *treat, const void *context)
{
	const char *const path = run->options->in;
	const char *const dot = strrchr(path, '.');
	struct source source;
	struct error error;
	struct pattern pattern;
	enum source_status status = SOURCE_OK;
	struct reader reader = {.source = &source,
	                        .memory = run->options->memory,
	                        .rule_is_given = run->options->has_rule,
	                        .named_cells = dot != NULL && strcasecmp(dot, ".cells") == 0};

	/* Reading it might never end. */
	if (cli_output_is_input(NULL, path))
		cli_fail("stdout is redirected to the input file; redirect it to another");
	if (!source_open(&source, path, &error))
		cli_abort(path, &error);
	while (!run->is_last && (status = reader_next(&reader, &pattern, &error)) == SOURCE_OK) {
		if (pattern.warning != NULL) {
			error_set(&error, 0, "%s", pattern.warning);
			cli_report(path, &error);
		}
		treat_pattern(run, pattern, treat, context);
	}
	if (status == SOURCE_FAILED)
		cli_abort(path, &error);
	source_close(&source);
}

void run_each(const struct run_options *options, run_treatment *treat, const void *context)
{
	struct run run = {.options = options,
	                  .writer = {.format = options->format},
	                  .progress.is_wanted = term_can_animate(STDERR_FILENO)};

	/* Say so at once, not after waiting for an image from the keyboard. */
	if (options->out != NULL && is_dash(options->out))
		refuse_binary_on_terminal(options, STDOUT_FILENO);
	if (options->in != NULL)
		treat_input(&run, treat, context);
	else
		treat_pattern(&run, generate(&run), treat, context);
	if (options->out != NULL)
		cli_output_commit();
}

void run_advance(struct run *run, uint64_t steps)
{
	const double start = term_now();
	struct error error;

	run->steps_done += steps;
	run->world.pattern.generation += steps;
	if (!world_advance(&run->world, steps, &error)) {
		/* The viewer's screen would take the message with it. */
		term_give_back();
		cli_abort(NULL, &error);
	}
	run->stepping_seconds += term_now() - start;
	/* The engine is silent about steps that it jumps over. */
	note_progress(run, 0);
}

const struct board *run_picture(struct run *run)
{
	struct pattern *const pattern = &run->world.pattern;
	struct error error;

	if (!pattern_picture(pattern, run->world.window, &error))
		cli_abort(NULL, &error);
	if (pattern->open && !box_holds(run->world.window, pattern_bounds(pattern))) {
		if (pattern_population(pattern) == UINT64_MAX)
			cli_fail("the population is over the limit of 2^64 - 2; -F mc can save it");
		run->outside = pattern_population(pattern) - board_population(&pattern->board);
		run->outside_steps = run->steps_done;
	}
	return &pattern->board;
}

void run_write(struct run *run, struct pattern *pattern)
{
	struct error error;

	if (run->progress.is_wanted && isatty(fileno(run->writer.stream)))
		progress_erase();
	if (!writer_put(&run->writer, pattern, &error))
		cli_abort(NULL, &error);
	/* The next program in a pipe should not have to wait for the next board. */
	fflush(run->writer.stream);
	cli_output_check();
}

void run_save(struct run *run)
{
	if (writer_is_image(run->writer.format))
		run_picture(run);
	run_write(run, &run->world.pattern);
}

void run_step_and_save(struct run *run, const void *context)
{
	(void)context;
	run_advance(run, run->options->steps);
	run_save(run);
}
