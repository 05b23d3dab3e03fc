#include "engine/crew.h"

#include "portable.h"

#include <pthread.h>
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
	const int cores = portable_usable_cores();

	return MIN(cores, crew_most_workers);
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
