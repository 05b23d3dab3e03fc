/* A line on stderr that tells how far a long run has come. */
#ifndef COMMAND_PROGRESS_H
#define COMMAND_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
	bool is_wanted;
	double started;
	double shown; /* when the last line was */
};

/* Rewrites the line, from a second after the start and a few times a second at most. */
void progress_show(struct progress *progress, uint64_t steps_done, uint64_t steps);

/* Erases the line, if it is there.  So does any message. */
void progress_erase(void);

#endif
