/* pgmlife: the Game of Life as an image filter. */
#include "cli/cli.h"
#include "magnify.h"
#include "run/run.h"

#include <unistd.h>

/* One cell then fills a large screen. */
static const uint64_t most_zoom = 4096;

struct film {
	bool every_generation;
	int64_t zoom;
};

static const struct cli_option option_table[] = {
    RUN_FORMAT_OPTION,
    RUN_FORCE_OPTION,
    {'a', "all", NULL, "write every generation from 0 to STEPS"},
    {'z', "zoom", "N", "make each cell N by N pixels"},
    {0},
};

static const struct cli_command command = {
    .usage = "pgmlife [options] STEPS [[IN] OUT]",
    .summary = "Run STEPS steps of the Game of Life on each image or pattern of IN.\n"
               "Black is alive.  With no files it is a filter; OUT alone gets a random board.",
    .shared = run_option_table,
    .options = option_table,
    .example = "pbmtext LIFE | pgmlife 3 > letters.pgm",
};

static void save_magnified_plane(struct run *run, int64_t zoom)
{
	struct error error;
	struct plane *const large = plane_new(run->options->memory, &error);

	if (large == NULL || !magnify_plane(run->world.plane, zoom, large, &error))
		cli_abort("-z", &error);
	run_save_other(run, NULL, large);
	plane_free(large);
}

static void shoot(struct run *run, const void *context)
{
	const struct film *const film = context;
	const int64_t zoom = run->writer.format == WRITER_COUNT ? 1 : film->zoom;
	const struct box window = run->world.window;
	struct board large = {0};
	struct error error;

	if (zoom > 1 && (run->world.plane == NULL || writer_is_image(run->writer.format)) &&
	    !board_create(&large, box_width(window) * zoom, box_height(window) * zoom, &error))
		cli_abort("-z", &error);
	if (!film->every_generation)
		run_advance(run, run->options->steps);
	for (;; run_advance(run, 1)) {
		if (large.bits != NULL) {
			magnify(run_picture(run), &large);
			run_save_other(run, &large, NULL);
		} else if (zoom > 1) {
			save_magnified_plane(run, zoom);
		} else {
			run_save(run);
		}
		if (run->steps_done == run->options->steps)
			break;
	}
	board_free(&large);
}

int main(int argc, char **argv)
{
	struct run_options options = {
	    .rule = RULE_CONWAY, .default_rows = run_image_size, .default_columns = run_image_size};
	struct film film = {.zoom = 1};

	cli_start("pgmlife");
	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		if (key == 'a')
			film.every_generation = true;
		else if (key == 'z')
			film.zoom = (int64_t)cli_number("-z", optarg, 1, most_zoom);
		else
			run_take_option(&options, key, optarg);
	}
	run_take_operands(&options, argc - optind, argv + optind, 3);
	if (!options.has_steps)
		cli_usage_error("STEPS is missing");
	if (options.out == NULL) {
		options.in = options.in != NULL ? options.in : "-";
		options.out = "-";
	}
	run_settle_options(&options);
	run_each(&options, shoot, &film);
	return cli_finish();
}
