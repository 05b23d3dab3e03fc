/* modlife: prints a seeded variant of the Game of Life. */
#include "cli/cli.h"
#include "frames.h"

#include <unistd.h>

static const struct cli_command command = {
    .usage = "modlife [options] [FILE | STEPS]",
    .summary = "Print a random board (default 10 by 20) and its next STEPS generations\n"
               "(default 100) under the rule B2468/S234, with O for alive and . for dead.",
    .shared = run_option_table + run_saving_options,
    .example = "modlife -s 7 -r 10 -c 20 | less",
};

int main(int argc, char **argv)
{
	struct run_options options = {.rule = RULE_MODLIFE,
	                              .default_rows = 10,
	                              .default_columns = 20,
	                              .steps = frames_default_steps};

	cli_start("modlife");
	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;)
		run_take_option(&options, key, optarg);
	run_take_operands(&options, argc - optind, argv + optind, 1);
	run_settle_options(&options);
	run_each(&options, frames_print, ".O");
	return cli_finish();
}
