/* Shares numbered jobs among threads. */
#ifndef ENGINE_CREW_H
#define ENGINE_CREW_H

#include <stdint.h>

enum { crew_most_workers = 256 };

/* How many processors this process may run on, up to crew_most_workers. */
int crew_usable_cores(void);

/*
 * Calls `work` once for each job from 0 to before `jobs`, and returns when all are done.  The
 * caller is worker 0, and the others do the share of any thread that cannot be started.
 */
void crew_run(int workers, int64_t jobs, void (*work)(void *context, int worker, int64_t job),
              void *context);

#endif
