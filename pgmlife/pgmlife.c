/* pgmlife: the Game of Life as an image filter. */
#include "cli/cli.h"
#include "life/command/run.h"
#include "magnify.h"

#include <unistd.h>

/* One cell then fills a large screen. */
static const uint64_t most_zoom = 4096;

struct film {
	bool every_generation;
	int64_t zoom;
};

static const struct cli_option option_table[] = {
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

/* Whether OUT gets all the live cells of a plane, and not a board. */
static bool saves_plane(const struct run *run)
{
	return run->world.pattern.open && !writer_is_image(run->writer.format);
}

static void save_magnified(struct run *run, int64_t zoom)
{
	struct pattern *const pattern = &run->world.pattern;
	const struct box live = saves_plane(run) ? pattern_bounds(pattern) : (struct box){0};
	struct pattern large = *pattern;
	struct error error;

	large.plane = NULL;
	if (!box_holds(box_grown((struct box){0}, PLANE_REACH / zoom), live))
		cli_fail("-z: live cells would lie past the limit of 2^62 cells from the origin");
	if (!saves_plane(run))
		run_picture(run);
	else if (!pattern_picture(pattern, live, &error))
		cli_abort("-z", &error);
	if (!magnify(&pattern->board, zoom, &large.board, &error) ||
	    (saves_plane(run) && !pattern_open(&large, live.left * zoom, live.top * zoom, &error)))
		cli_abort("-z", &error);
	run_write(run, &large);
	pattern_free(&large);
}

static void shoot(struct run *run, const void *context)
{
	const struct film *const film = context;
	const int64_t zoom = run->writer.format == WRITER_COUNT ? 1 : film->zoom;
	const struct box window = run->world.window;
	struct error error;

	if (zoom > 1 && !saves_plane(run) &&
	    !board_check_size(box_width(window) * zoom, box_height(window) * zoom, &error))
		cli_abort("-z", &error);
	if (!film->every_generation)
		run_advance(run, run->options->steps);
	for (;; run_advance(run, 1)) {
		if (zoom == 1 || (saves_plane(run) && pattern_population(&run->world.pattern) == 0))
			run_save(run);
		else
			save_magnified(run, zoom);
		if (run->steps_done == run->options->steps)
			break;
	}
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
