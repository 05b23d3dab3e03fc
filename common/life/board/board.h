/* A field of cells, one bit each. */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include "error/error.h"
#include "life/board/bits.h"
#include "life/board/box.h"

#include <stddef.h>

/* The fuzzers set a lower limit, which they can reach within their memory. */
#ifndef BOARD_MOST_CELLS
#define BOARD_MOST_CELLS (INT64_C(1) << 34)
#endif

/*
 * The rows are those of a raw PBM: whole bytes, the leftmost cell in the highest bit, 1 for alive.
 * The bits after a row's last cell are 0.  A word may be loaded from any byte of any row.
 */
struct board {
	int64_t width;
	int64_t height;
	size_t stride; /* bytes in a row */
	uint8_t *bits;
	void *memory; /* the allocation that holds them */
};

/* Fails, with the cause, for a size of no cells or of more than BOARD_MOST_CELLS. */
bool board_check_size(int64_t width, int64_t height, struct error *error);

/* Makes a dead board, whose memory is touched only as it is used.  Release with board_free. */
bool board_create(struct board *board, int64_t width, int64_t height, struct error *error);

void board_free(struct board *board);

/* Gives `copy` the board's cells.  It is of the same size, or all 0 and is then made. */
bool board_copy(struct board *copy, const struct board *board, struct error *error);

static inline struct box board_box(const struct board *board)
{
	return (struct box){0, 0, board->width, board->height};
}

static inline size_t board_bytes(const struct board *board)
{
	return board->stride * (size_t)board->height;
}

static inline uint8_t *board_row(const struct board *board, int64_t y)
{
	return board->bits + board->stride * (size_t)y;
}

static inline bool board_get(const struct board *board, int64_t x, int64_t y)
{
	return (board_row(board, y)[x / 8] << x % 8 & 0x80) != 0;
}

/* Up to 64 cells of row y, from x to before `right`, as in board/bits.h. */
static inline uint64_t board_word(const struct board *board, int64_t x, int64_t y, int64_t right)
{
	return bits_at(board_row(board, y), x) & bits_first(right - x);
}

/* Brings `count` cells of a row to life, from x on. */
void board_set_run(struct board *board, int64_t x, int64_t y, int64_t count);

/* Makes the board that box of itself.  What the box has beyond the old edges is dead. */
bool board_reframe(struct board *board, struct box box, struct error *error);

uint64_t board_population(const struct board *board);

/* The smallest box around the live cells of a box, which starts on a byte. */
struct box board_bounds(const struct board *board, struct box box);

#endif
