/* Steps a board. */
#ifndef FIELD_ENGINE_H
#define FIELD_ENGINE_H

#include "life/board/board.h"
#include "life/field/settings.h"

/* Takes the board over until engine_free; others may only read it.  Returns NULL on failure. */
struct engine *engine_new(struct board *board, const struct engine_settings *settings,
                          struct error *error);

/* Accepts NULL. */
void engine_free(struct engine *engine);

/*
 * Advances the board, and returns the steps not taken: 0, unless the progress hook stopped it.
 * Whole cycles are jumped over, once boards have been compared.
 */
uint64_t engine_advance(struct engine *engine, uint64_t steps);

struct engine_report engine_report(const struct engine *engine);

#endif
