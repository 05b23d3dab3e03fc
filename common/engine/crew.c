#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */

#include "engine/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/param.h>

struct shift {
	void (*work)(void *context, int worker, int64_t job);
	void *context;
	int64_t jobs;
	_Atomic int64_t next_job;
	_Atomic int next_worker;
};

int crew_usable_cores(void)
{
	cpu_set_t cores;

	if (sched_getaffinity(0, sizeof cores, &cores) == -1)
		return 1;
	return MIN(CPU_COUNT(&cores), crew_most_workers);
}

static void take_jobs(struct shift *shift, int worker)
{
	for (int64_t job; (job = shift->next_job++) < shift->jobs;)
		shift->work(shift->context, worker, job);
}

static void *start_worker(void *argument)
{
	struct shift *const shift = argument;

	take_jobs(shift, shift->next_worker++);
	return NULL;
}

void crew_run(int workers, int64_t jobs, void (*work)(void *context, int worker, int64_t job),
              void *context)
{
	struct shift shift = {work, context, jobs, 0, 1};
	pthread_t threads[crew_most_workers];
	int started = 0;

	while (started < workers - 1 &&
	       pthread_create(&threads[started], NULL, start_worker, &shift) == 0)
		started++;
	take_jobs(&shift, 0);
	while (started > 0)
		pthread_join(threads[--started], NULL);
}
