/* Animates a board on the terminal, and obeys the keys. */
#ifndef LIFE_VIEWER_H
#define LIFE_VIEWER_H

#include "life/command/run.h"

/*
 * Plays until STEPS, if given, or 'q', and leaves the last frame on the screen.  The context is a
 * bool that tells whether to start paused.
 */
run_treatment viewer_play;

#endif
