#include "frames.h"

#include "cli/cli.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

void frames_print(struct run *run, const void *context)
{
	const char *const glyphs = context;
	struct stat status;

	/* Anything else may be the terminal, or a pager that has it. */
	if (fstat(STDOUT_FILENO, &status) == -1 || S_ISFIFO(status.st_mode) ||
	    isatty(STDOUT_FILENO))
		run->progress.is_wanted = false;
	run_check_generation(run, run->options->steps);
	camera_aim(&run->camera, &run->world, run->options->steps);
	for (;; run_advance(run, 1)) {
		const uint64_t population = world_population(&run->world);

		if (population == UINT64_MAX)
			cli_fail("the population is over the limit of 2^64 - 2");
		printf("%sGeneration %" PRIu64 ": %" PRIu64 " alive\n",
		       run->boards_done > 0 || run_steps_done(run) > 0 ? "\n" : "",
		       run->world.generation, population);
		writer_put_cells(stdout, camera_shoot(&run->camera, &run->world), glyphs[0],
		                 glyphs[1], true);
		if (run_steps_done(run) == run->options->steps || ferror(stdout))
			break;
	}
	cli_flush();
}
