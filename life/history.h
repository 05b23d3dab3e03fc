/* Notices the first time that a board, stepped one generation at a time, repeats itself. */
#ifndef LIFE_HISTORY_H
#define LIFE_HISTORY_H

#include "engine/engine.h"

/* The longest period that is noticed. */
enum { history_length = 4096 };

/* Start with {0}. */
struct history {
	uint64_t hashes[history_length];
	uint64_t count;
	uint64_t period; /* 0 until one is found */
};

/* Notes the next generation.  A hash only suggests a period; the engine confirms it. */
void history_note(struct history *history, const struct board *board, struct engine *engine);

#endif
