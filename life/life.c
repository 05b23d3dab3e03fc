/* life: Conway's Game of Life, on the terminal, as text, or from file to file. */
#include "cli/cli.h"
#include "frames.h"
#include "term/ability.h"
#include "viewer.h"

#include <unistd.h>

static const struct cli_option option_table[] = {
    {'p', "paused", NULL, "start the animation paused"},
    {0},
};

static const struct cli_command command = {
    .usage = "life [options] [FILE | STEPS [[IN] OUT]]",
    .summary = "Play Conway's Game of Life from FILE or a random board: animated (q quits), or\n"
               "as frames of X and O into a pipe.  With OUT, save the board after STEPS steps.",
    .shared = run_option_table,
    .options = option_table,
    .example = "life 30 start.pgm end.pgm",
};

int main(int argc, char **argv)
{
	struct run_options options = {.rule = RULE_CONWAY, .steps = frames_default_steps};
	bool paused = false;

	cli_start("life");
	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		if (key == 'p')
			paused = true;
		else
			run_take_option(&options, key, optarg);
	}
	run_take_operands(&options, argc - optind, argv + optind, 3);
	options.default_rows = options.default_columns = options.out != NULL ? run_image_size : 20;
	run_settle_options(&options);
	if (options.out != NULL)
		run_each(&options, run_save_last, NULL);
	else if (term_can_animate(STDOUT_FILENO))
		run_each(&options, viewer_play, &paused);
	else
		run_each(&options, frames_print, "OX");
	return cli_finish();
}
