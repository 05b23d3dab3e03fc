/* What the targets for the board formats share. */
#ifndef TESTS_FUZZ_BOARDS_H
#define TESTS_FUZZ_BOARDS_H

#include "format/reader.h"
#include "format/writer.h"
#include "tests/naive.h"

#include <stdlib.h>

static struct board read_board(struct reader *reader)
{
	struct pattern pattern;
	struct board board = {0};
	struct error error;

	if (reader_next(reader, &pattern, &error) == SOURCE_OK)
		pattern_place(&pattern, 0, 0, &board, &error);
	pattern_free(&pattern);
	return board;
}

static void require_round_trip(const struct board *board, enum writer_format format)
{
	char *text = NULL;
	size_t length = 0;
	const struct writer writer = {open_memstream(&text, &length), format, RULE_CONWAY, false,
	                              NULL};
	struct source source;
	struct error error;

	writer_put(&writer, board);
	fclose(writer.stream);
	if (!source_from_memory(&source, text, length, &error))
		abort();

	struct board again = read_board(&(struct reader){.source = &source});

	if (!naive_equal(board, &again))
		abort();
	board_free(&again);
	source_close(&source);
	free(text);
}

/* Reads every board of the input.  Each that is small must survive being saved in the format. */
static void fuzz_boards(const uint8_t *data, size_t size, enum writer_format format)
{
	struct source source;
	struct reader reader = {.source = &source, .rule_is_given = size % 2 == 0};
	struct error error;

	if (!source_from_memory(&source, data, size, &error))
		abort();
	for (struct board board; (board = read_board(&reader)).bits != NULL; board_free(&board))
		if (board_bytes(&board) < 2000)
			require_round_trip(&board, format);
	source_close(&source);
}

#endif
