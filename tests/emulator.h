/*
 * A model of a terminal, for tests.  It obeys the codes that the programs use, and fails the
 * test on any other, so text that smuggles one in is caught.
 */
#ifndef TESTS_EMULATOR_H
#define TESTS_EMULATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

enum { emulator_most_rows = 60, emulator_most_columns = 160, emulator_cell_bytes = 32 };

struct emulator_cell {
	char text[emulator_cell_bytes]; /* empty for a blank */
	bool covered;                   /* by the wide character to its left */
	int colour;                     /* its SGR number, or 0 */
};

struct emulator_page {
	struct emulator_cell cells[emulator_most_rows][emulator_most_columns];
	int row, column;
};

struct emulator {
	int rows, columns;
	bool alternate, cursor_hidden, no_wrap, in_frame;
	int colour;
	int frames;    /* synchronized updates completed */
	int erasures;  /* of the whole screen */
	int overflows; /* characters written past the right edge */
	size_t bytes;
	struct emulator_page pages[2]; /* the normal screen and the alternate one */

	/* The rest is private. */
	char sequence[32];
	size_t sequence_length;
	mbstate_t decoder;
	char text[emulator_most_rows * (emulator_most_columns * emulator_cell_bytes + 1) + 1];
};

/* Release with free. */
struct emulator *emulator_new(int rows, int columns);

void emulator_feed(struct emulator *emulator, const char *bytes, size_t length);

/* What is visible, as lines without trailing blanks or empty lines.  Valid until the next call. */
const char *emulator_text(struct emulator *emulator);

#endif
