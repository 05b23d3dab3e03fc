/* A line on stderr that tells how far a long run has come. */
#ifndef RUN_PROGRESS_H
#define RUN_PROGRESS_H

#include <stdint.h>

struct progress {
	uint64_t total;
	double started;
	double due; /* the time of the next line */
};

struct progress progress_start(uint64_t total_steps);

/* Rewrites the line, from a second after the start and a few times a second at most. */
void progress_show(struct progress *progress, uint64_t steps_done);

/* Erases the line, if it is there.  So does any message. */
void progress_erase(void);

#endif
