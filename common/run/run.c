#include "run/run.h"

#include "board/soup.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "format/reader.h"
#include "term/ability.h"
#include "term/clock.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where no cycle was met, -v tries the divisors of this, if that adds little to the run. */
static const uint64_t common_periods = 120;
static const int64_t small_board_cells = 1 << 24;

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
	if (isatty(descriptor) && (options->format == WRITER_PGM || options->format == WRITER_PBM))
		cli_fail("a binary image is not written to a terminal; redirect it, name a file, "
		         "or use -F rle or -F cells");
}

static void note_progress(void *context, uint64_t remaining)
{
	struct run *const run = context;

	if (run->shows_progress)
		progress_show(&run->progress, run->generation - remaining);
}

static void report(struct run *run)
{
	const struct engine_report facts = engine_report(run->engine);
	const int64_t cells = run->board.width * run->board.height;
	const bool affordable = cells <= small_board_cells || facts.stepped >= 10 * common_periods;
	const uint64_t multiple = facts.cycle != 0 ? facts.cycle : affordable ? common_periods : 0;

	run->shows_progress = false;

	const uint64_t period = engine_period(run->engine, multiple);

	fflush(stdout);
	fprintf(stderr, "population: %" PRIu64 "\n", board_population(&run->board));
	if (period != 0)
		fprintf(stderr, "period: %" PRIu64 "\n", period);
	fprintf(stderr, "kernel: %s\nthreads: %d\n", facts.kernel, facts.threads);
	fprintf(stderr, "speed: %.2f billion cell updates a second (%" PRIu64 " steps in %.3f s)\n",
	        facts.stepped == 0
	            ? 0
	            : (double)cells * (double)facts.stepped / run->stepping_seconds / 1e9,
	        facts.stepped, run->stepping_seconds);
}

/* Treats run->board, and frees it.  OUT is opened with the first, so that bad input comes first. */
static void treat_board(struct run *run, run_treatment *treat, const void *context)
{
	const struct run_options *const options = run->options;
	const struct engine_settings settings = {
	    run->writer.rule,      run->writer.torus, options->threads,
	    getenv("LIFE_KERNEL"), note_progress,     run,
	};
	struct error error;

	run->engine = engine_new(&run->board, &settings, &error);
	if (run->engine == NULL)
		cli_abort(NULL, &error);
	if (options->out != NULL && run->writer.stream == NULL) {
		run->writer.stream = cli_output_open(options->out);
		refuse_binary_on_terminal(options, fileno(run->writer.stream));
	}
	run->generation = 0;
	run->stepping_seconds = 0;
	run->progress = progress_start(options->steps);
	treat(run, context);
	progress_erase();
	if (options->verbose)
		report(run);
	engine_free(run->engine);
	board_free(&run->board);
}

static void generate(struct run *run)
{
	const struct run_options *const options = run->options;
	struct error error;

	if (options->out != NULL && !is_dash(options->out)) {
		guard_against_loss(options);
		run->writer.seed = &options->seed;
	}
	if (!options->has_seed && isatty(STDERR_FILENO))
		cli_warn("seed %" PRIu64, options->seed);
	if (!board_create(&run->board, options->columns, options->rows, &error))
		cli_abort(NULL, &error);
	soup_fill(&run->board, options->seed, options->percent);
}

static bool load(struct run *run, struct reader *reader)
{
	const struct run_options *const options = run->options;
	struct pattern pattern;
	struct error error;
	const enum source_status status = reader_next(reader, &pattern, &error);
	const bool loaded =
	    status == SOURCE_OK &&
	    pattern_place(&pattern, options->columns, options->rows, &run->board, &error);

	run->writer.rule = pattern.has_rule && !options->has_rule ? pattern.rule : options->rule;
	run->writer.torus = pattern.torus || options->torus;
	pattern_free(&pattern);
	if (!loaded && status != SOURCE_END)
		cli_abort(options->in, &error);
	return loaded;
}

static void treat_input(struct run *run, run_treatment *treat, const void *context)
{
	const char *const path = run->options->in;
	const char *const dot = strrchr(path, '.');
	struct source source;
	struct error error;
	struct reader reader = {.source = &source,
	                        .rule_is_given = run->options->has_rule,
	                        .named_cells = dot != NULL && strcasecmp(dot, ".cells") == 0};

	/* Reading it might never end. */
	if (cli_output_is_input(NULL, path))
		cli_fail("stdout is redirected to the input file; redirect it to another");
	if (!source_open(&source, path, &error))
		cli_abort(path, &error);
	while (!run->is_last && load(run, &reader))
		treat_board(run, treat, context);
	source_close(&source);
}

void run_each(const struct run_options *options, run_treatment *treat, const void *context)
{
	struct run run = {.options = options,
	                  .writer = {NULL, options->format, options->rule, options->torus, NULL},
	                  .shows_progress = term_can_animate(STDERR_FILENO)};

	/* Say so at once, not after waiting for an image from the keyboard. */
	if (options->out != NULL && is_dash(options->out))
		refuse_binary_on_terminal(options, STDOUT_FILENO);
	if (options->in != NULL) {
		treat_input(&run, treat, context);
	} else {
		generate(&run);
		treat_board(&run, treat, context);
	}
	if (options->out != NULL)
		cli_output_commit();
}

void run_advance(struct run *run, uint64_t steps)
{
	const double start = term_now();

	run->generation += steps;
	engine_advance(run->engine, steps);
	run->stepping_seconds += term_now() - start;
	/* The engine is silent about steps that it jumps over. */
	note_progress(run, 0);
}

void run_save(struct run *run, const struct board *board)
{
	if (run->shows_progress && isatty(fileno(run->writer.stream)))
		progress_erase();
	writer_put(&run->writer, board);
	/* The next program in a pipe should not have to wait for the next board. */
	fflush(run->writer.stream);
	cli_output_check();
}

void run_step_and_save(struct run *run, const void *context)
{
	(void)context;
	run_advance(run, run->options->steps);
	run_save(run, &run->board);
}
