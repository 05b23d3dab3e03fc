/* pgmlife: the Game of Life as an image filter. */
#include "cli/cli.h"
#include "life/command/run.h"

#include <unistd.h>

static const struct cli_option option_table[] = {
    {'a', "all", NULL, "write every generation from 0 to STEPS"},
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

int main(int argc, char **argv)
{
	struct run_options options = {
	    .rule = RULE_CONWAY, .default_rows = run_image_size, .default_columns = run_image_size};
	run_treatment *treat = run_save_last;

	cli_start("pgmlife");
	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		if (key == 'a')
			treat = run_save_all;
		else
			run_take_option(&options, key, optarg);
	}
	run_take_operands(&options, argc - optind, argv + optind, 3);
	if (!options.has_steps)
		cli_usage_error("STEPS is missing: it must be a whole number, before any file");
	if (options.out == NULL) {
		options.in = options.in != NULL ? options.in : "-";
		options.out = "-";
	}
	run_settle_options(&options);
	run_each(&options, treat, NULL);
	return cli_finish();
}
