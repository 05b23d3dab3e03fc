/* What the targets for the board formats share. */
#ifndef TESTS_FUZZ_BOARDS_H
#define TESTS_FUZZ_BOARDS_H

#include "tests/pattern_text.h"

#include <stdlib.h>

/* A small pattern must survive being saved in the format, and an open one also a step. */
static void try_world(struct world *world, enum writer_format format)
{
	const enum writer_format open_format = format == WRITER_RLE ? format : WRITER_MACROCELL;
	struct error error;

	if (world->plane == NULL && board_bytes(&world->board) < 2000 &&
	    !pattern_text_keeps_board(format, &world->board))
		abort();
	if (world->plane == NULL || world_population(world) > 500)
		return;
	if (!pattern_text_keeps_plane(open_format, world->plane))
		abort();
	world->settings.rule = RULE_CONWAY;
	world_advance(world, 1, &error);
}

/* Reads every pattern of the input. */
static void fuzz_boards(const uint8_t *data, size_t size, enum writer_format format)
{
	struct source source;
	struct reader reader = {.input.source = &source,
	                        .memory = {1 << 20, 1 << 20},
	                        .given_states = size % 2 == 0 ? 2 : 0};
	struct pattern pattern;
	struct error error;

	if (!source_from_memory(&source, data, size, &error))
		abort();
	for (; reader_next(&reader, &pattern, &error) == SOURCE_OK; world_free(&pattern.world))
		try_world(&pattern.world, format);
	world_free(&pattern.world);
	source_close(&source);
}

#endif
