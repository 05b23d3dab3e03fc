/* Writes worlds to OUT, at the scale that the options give.  Failures exit. */
#ifndef COMMAND_SAVE_H
#define COMMAND_SAVE_H

#include "life/command/camera.h"
#include "life/command/options.h"

/* Start with {0}. */
struct save {
	struct writer writer;
	bool has_warned;
};

/* Refuses, before any input is read, an OUT that cannot show the result or would lose a file. */
void save_check(const struct run_options *options);

/* Opens OUT, unless it is open.  The seed, if not NULL, is read for each world that is written. */
void save_open(struct save *save, const struct run_options *options, const uint64_t *seed);

/* Whether OUT gets a picture of that world, and not its cells as they are. */
bool save_needs_camera(const struct run_options *options, const struct world *world);

void save_world(struct save *save, const struct run_options *options, struct camera *camera,
                const struct world *world);

#endif
