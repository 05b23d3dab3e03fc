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
	for (;; run_advance(run, 1)) {
		const struct board *const board = run_picture(run);

		printf("%sGeneration %" PRIu64 ": %" PRIu64 " alive\n",
		       run->boards_done > 0 || run->steps_done > 0 ? "\n" : "", run->steps_done,
		       board_population(board));
		writer_put_cells(stdout, board, glyphs[0], glyphs[1], true);
		if (run->steps_done == run->options->steps || ferror(stdout))
			break;
	}
	cli_flush();
}
