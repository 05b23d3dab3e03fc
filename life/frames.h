/* Prints generations as text, one frame after another. */
#ifndef LIFE_FRAMES_H
#define LIFE_FRAMES_H

#include "life/command/run.h"

/* How many steps are printed where the user does not say. */
enum { frames_default_steps = 100 };

/* Prints the start and every step to stdout.  The context is the dead and the live glyph: "OX". */
run_treatment frames_print;

#endif
