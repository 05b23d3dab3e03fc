#include "life/command/report.h"

#include "cli/cli.h"
#include "life/world/fate.h"

#include <inttypes.h>
#include <stdio.h>

static void print_fate(const struct fate *fate)
{
	const struct period period = fate->period;

	if (period.x != 0 || period.y != 0)
		fprintf(stderr, "period: %" PRIu64 ", moves: %" PRId64 ",%" PRId64 "\n",
		        period.steps, period.x, period.y);
	else if (period.steps != 0)
		fprintf(stderr, "period: %" PRIu64 "\n", period.steps);
	else if (fate->growth_steps != 0)
		fprintf(stderr, "period: %" PRIu64 ", grows: %" PRIu64 "\n", fate->growth_steps,
		        fate->growth);
	if (fate->settled != 0)
		fprintf(stderr, "settled: %" PRIu64 "\n", fate->settled);
}

void report_print(struct world *world, double stepping_seconds)
{
	const struct engine_report facts = world->report;
	const uint64_t population = world_population(world);
	struct fate fate;
	struct error error;

	fprintf(stderr, "population: %s%" PRIu64 "\n", population == UINT64_MAX ? "at least " : "",
	        population);

	const bool was_found = fate_find(world, &fate, &error);

	print_fate(&fate);
	if (!was_found)
		cli_warn("the search for a period ended early: %s", error.message);
	fprintf(stderr, "kernel: %s\nthreads: %d\n", facts.kernel, facts.threads);
	fprintf(stderr, "speed: %.2f billion cell updates a second (%" PRIu64 " steps in %.3f s)\n",
	        facts.stepped == 0 ? 0 : facts.updates / stepping_seconds / 1e9, facts.stepped,
	        stepping_seconds);
}
