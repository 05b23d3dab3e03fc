/* What -v tells. */
#ifndef COMMAND_REPORT_H
#define COMMAND_REPORT_H

#include "life/world/world.h"

/* Prints it to stderr.  The start must be marked, and afterwards the cells mean nothing. */
void report_print(struct world *world, double stepping_seconds);

#endif
