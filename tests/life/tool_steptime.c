/* tool_steptime SIZE STEPS BOARDS THREADS RULE: prints billions of cell updates a second. */
#include "cli/cli.h"
#include "cli/options.h"
#include "life/field/engine.h"
#include "term/clock.h"
#include "tests/naive.h"

#include <stdio.h>
#include <stdlib.h>

/* The share of live cells in lifealg's random boards. */
static const double percent = 37;

int main(int argc, char **argv)
{
	struct engine_settings settings = {.kernel = getenv("LIFE_KERNEL")};
	double seconds = 0;
	double updates = 0;

	cli_start("tool_steptime");
	if (argc != 6)
		cli_fail("usage: tool_steptime SIZE STEPS BOARDS THREADS RULE");

	const int64_t size = (int64_t)cli_number("SIZE", argv[1], 1, INT32_MAX);
	const uint64_t steps = cli_number("STEPS", argv[2], 1, INT32_MAX);
	const uint64_t boards = cli_number("BOARDS", argv[3], 1, INT32_MAX);

	settings.rule = naive_rule(argv[5]);
	settings.threads = (int)cli_number("THREADS", argv[4], 1, engine_most_threads);
	for (uint64_t seed = 0; seed < boards; seed++) {
		struct board board = naive_soup(size, size, seed, percent);
		struct error error;
		struct engine *const engine = engine_new(&board, &settings, &error);

		if (engine == NULL) {
			cli_report(NULL, &error);
			return CLI_FAILED;
		}
		/* The first step faults the second board in, which is not stepping. */
		engine_advance(engine, 1);

		const double start = term_now();

		engine_advance(engine, steps);
		seconds += term_now() - start;
		updates += (double)(size * size) * (double)(engine_report(engine).stepped - 1);
		engine_free(engine);
		board_free(&board);
	}
	printf("%.2f\n", updates / seconds / 1e9);
	return cli_finish();
}
