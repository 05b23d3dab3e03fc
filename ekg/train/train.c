/* Trains the detector's network, and writes its weights as C.  README.md says how to use it. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "descent.h"
#include "export.h"
#include "random/splitmix.h"
#include "revision.h"
#include "term/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The number of workers is fixed, so that the weights do not depend on the number of cores. */
enum { WORKERS = 2, WORKER_LESSONS = 12, STEP_LESSONS = WORKERS * WORKER_LESSONS, REPORTS = 50 };

static const struct cli_command command = {
    .usage = "trainer [options] [NAME.txt ...]",
    .summary = "Train ekg's network on drawn hearts and on these records, with beats in NAME.ref.",
    .options =
        (const struct cli_option[]){
            {'s', "seed", "N", "the seed (1)"},
            {'n', "steps", "N", "the number of steps (1000)"},
            {'e', "motion", "FILE", "a recording of electrode motion"},
            {'m', "muscle", "FILE", "a recording of muscle noise"},
            {'w', "wander", "FILE", "a recording of baseline wander"},
            {'o', "output", "FILE", "where the weights go (stdout)"},
            {0},
        },
    .example = "trainer -n 20000 -e em.txt -o weights.c 101.txt 108.txt",
};

struct settings {
	uint64_t seed;
	int steps;
	const char *output;
};

struct worker {
	struct model gradient;
	struct model_work work;
	struct scene scene;
	struct lesson lesson;
	struct revision revision;
	uint64_t chance;
	double losses[OUTPUTS];
};

static struct library library;
static struct model model;
static struct worker workers[WORKERS];

static void prepare(struct worker *worker)
{
	if (lesson_repeat(&worker->lesson, &worker->scene, worker->work.output))
		return;

	const struct excerpt *const hard = revision_choose(&worker->revision, &worker->chance);

	scene_make(&worker->scene, &library, hard, &worker->chance);
	lesson_make(&worker->lesson, &worker->scene, &worker->chance);
}

static void *study(void *argument)
{
	struct worker *const worker = argument;

	memset(&worker->gradient, 0, sizeof worker->gradient);
	for (int i = 0; i < WORKER_LESSONS; i++) {
		prepare(worker);
		model_forward(&model, &worker->lesson, &worker->work, worker->losses);
		revision_note(&worker->revision, &worker->scene, &worker->lesson,
		              worker->work.output);
		lesson_focus(&worker->lesson, worker->work.output);
		model_backward(&model, &worker->lesson, &worker->work, &worker->gradient);
	}
	return NULL;
}

/* Leaves the gradient of all the lessons with the first worker. */
static void study_together(void)
{
	pthread_t threads[WORKERS];

	for (int i = 1; i < WORKERS; i++)
		if (pthread_create(&threads[i], NULL, study, &workers[i]) != 0)
			cli_fail("cannot start a thread");
	study(&workers[0]);
	for (int i = 1; i < WORKERS; i++) {
		pthread_join(threads[i], NULL);
		for (int row = 0; row < MODEL_ROWS; row++)
			for (int column = 0; column < CHANNELS; column++)
				workers[0].gradient.row[row].at[column] +=
				    workers[i].gradient.row[row].at[column];
	}
}

static void report(int done, int steps, int since, double seconds)
{
	double losses[OUTPUTS] = {0};

	for (int i = 0; i < WORKERS; i++)
		for (int output = 0; output < OUTPUTS; output++) {
			losses[output] += workers[i].losses[output] / (since * STEP_LESSONS);
			workers[i].losses[output] = 0;
		}
	cli_warn("step %d of %d: loss %.3f beat, %.3f heart, %.3f slow, %.3f fast; %.0f min left",
	         done, steps, losses[OUTPUT_BEAT], losses[OUTPUT_HEART], losses[OUTPUT_SLOW],
	         losses[OUTPUT_FAST], seconds / done * (steps - done) / 60);
}

static void train(const struct settings *settings)
{
	static struct descent descent;
	const double began = term_now();
	const int between = settings->steps / REPORTS > 10 ? settings->steps / REPORTS : 10;
	uint64_t chance = splitmix_scramble(settings->seed);

	model_start(&model, &chance);
	for (int i = 0; i < WORKERS; i++)
		workers[i].chance = splitmix_next(&chance);
	for (int step = 0; step < settings->steps; step++) {
		study_together();
		descent_step(&descent, &model, &workers[0].gradient, step, settings->steps);
		if ((step + 1) % between == 0 || step + 1 == settings->steps)
			report(step + 1, settings->steps, step % between + 1, term_now() - began);
	}
}

static void write_weights(FILE *file, const struct settings *settings)
{
	static struct weights weights;
	struct error error;
	int noises = 0;

	if (!export_round(&weights, &model, &error))
		cli_abort(NULL, &error);
	for (int i = 0; i < REAL_NOISES; i++)
		noises += library.noise[i].ticks > 0;
	fprintf(
	    file,
	    "/*\n * Made by ekg/train with `make train`; do not edit.  Seed %llu, %d steps of %d windows,\n"
	    " * from drawn signals, %d records and %d noises.  ekg/train/README.md names and credits them.\n */\n",
	    (unsigned long long)settings->seed, settings->steps, STEP_LESSONS, library.hearts,
	    noises);
	export_write(file, &weights);
}

static struct settings parse_options(int argc, char **argv)
{
	struct settings settings = {.seed = 1, .steps = 1000, .output = "-"};
	struct error error;

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		const enum real_noise noise = key == 'e'   ? NOISE_MOTION
		                              : key == 'm' ? NOISE_MUSCLE
		                                           : NOISE_WANDER;

		if (key == 's')
			settings.seed = cli_number("-s", optarg, 0, UINT64_MAX);
		else if (key == 'n')
			settings.steps = (int)cli_number("-n", optarg, 1, 10000000);
		else if (key == 'o')
			settings.output = optarg;
		else if (!library_add_noise(&library, noise, optarg, &error))
			cli_abort(optarg, &error);
	}
	return settings;
}

int main(int argc, char **argv)
{
	struct error error;

	cli_start("trainer");

	const struct settings settings = parse_options(argc, argv);

	for (int i = optind; i < argc; i++)
		if (!library_add_heart(&library, argv[i], &error))
			cli_abort(argv[i], &error);
	train(&settings);
	write_weights(cli_output_open(settings.output), &settings);
	cli_output_commit();
	library_clear(&library);
	return cli_finish();
}
