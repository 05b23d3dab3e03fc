/* What the targets for the board formats share. */
#ifndef TESTS_FUZZ_BOARDS_H
#define TESTS_FUZZ_BOARDS_H

#include "life/plane/step.h"
#include "tests/pattern_text.h"

#include <stdlib.h>

/* A small pattern must survive being saved in the format, and an open one also a step. */
static void try_pattern(struct pattern *pattern, enum writer_format format)
{
	const struct engine_settings settings = {.rule = RULE_CONWAY};
	const enum writer_format open_format = format == WRITER_RLE ? format : WRITER_MACROCELL;
	struct error error;

	if (!pattern->open && board_bytes(&pattern->board) < 2000 &&
	    !pattern_text_keeps_board(format, &pattern->board))
		abort();
	if (!pattern->open || plane_population(pattern->plane) > 500)
		return;
	if (!pattern_text_keeps_plane(open_format, pattern->plane))
		abort();
	plane_advance(pattern->plane, &settings, &(uint64_t){1}, &(struct engine_report){0},
	              &error);
}

/* Reads every pattern of the input. */
static void fuzz_boards(const uint8_t *data, size_t size, enum writer_format format)
{
	struct source source;
	struct reader reader = {
	    .source = &source, .memory = 1 << 20, .rule_is_given = size % 2 == 0};
	struct pattern pattern;
	struct error error;

	if (!source_from_memory(&source, data, size, &error))
		abort();
	for (; reader_next(&reader, &pattern, &error) == SOURCE_OK; pattern_free(&pattern))
		try_pattern(&pattern, format);
	pattern_free(&pattern);
	source_close(&source);
}

#endif
