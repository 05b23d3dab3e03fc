/* Joins what a file says with what the options say. */
#ifndef COMMAND_START_H
#define COMMAND_START_H

#include "life/command/options.h"

/*
 * Gives the world its rule, unless it has one that stands, and makes it a field or the plane.
 * Returns the least that a picture shows: all of a field, or where one would have been.
 * A failure exits.
 */
struct box start_world(struct world *world, bool has_rule, const struct run_options *options);

#endif
