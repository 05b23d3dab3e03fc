#include "board/board.h"

#include "board/bits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/param.h>

/* Lets bits_at and bits_add reach past the last row. */
static const size_t padding_bytes = 16;

struct box box_union(struct box a, struct box b)
{
	if (box_is_empty(a) || box_is_empty(b))
		return box_is_empty(a) ? b : a;
	return (struct box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
	                    MAX(a.bottom, b.bottom)};
}

struct box box_intersection(struct box a, struct box b)
{
	return (struct box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
	                    MIN(a.bottom, b.bottom)};
}

bool board_check_size(int64_t width, int64_t height, struct error *error)
{
	if (width < 1 || height < 1)
		return error_set(error, 0, "a board of %" PRId64 " by %" PRId64 " has no cells",
		                 width, height);
	if (width > BOARD_MOST_CELLS / height)
		return error_set(error, 0,
		                 "a board of %" PRId64 " by %" PRId64
		                 " is over the limit of 2^34 cells",
		                 width, height);
	return true;
}

/* Faulting in small pages takes longer than stepping them.  It is a hint, and may fail. */
static void prefer_huge_pages(uint8_t *bytes, size_t length)
{
#ifdef MADV_HUGEPAGE
	const size_t huge_page_bytes = (size_t)2 << 20;
	const size_t skipped = -(uintptr_t)bytes % huge_page_bytes;

	if (length >= skipped + huge_page_bytes)
		madvise(bytes + skipped, length - skipped, MADV_HUGEPAGE);
#endif
}

bool board_create(struct board *board, int64_t width, int64_t height, struct error *error)
{
	*board = (struct board){0};
	if (!board_check_size(width, height, error))
		return false;
	*board = (struct board){width, height, ((size_t)width + 7) / 8, NULL};
	board->bits = calloc(board_bytes(board) + padding_bytes, 1);
	if (board->bits == NULL)
		return error_no_memory(error);
	prefer_huge_pages(board->bits, board_bytes(board));
	return true;
}

void board_free(struct board *board)
{
	free(board->bits);
	*board = (struct board){0};
}

void board_set_run(struct board *board, int64_t x, int64_t y, int64_t count)
{
	for (int64_t done = 0; done < count; done += 64)
		bits_add(board_row(board, y), x + done, bits_first(count - done));
}

void board_paste(struct board *to, int64_t x, int64_t y, const struct board *from, struct box box)
{
	for (int64_t row = box.top; row < box.bottom; row++) {
		for (int64_t column = box.left; column < box.right; column += 64) {
			const uint64_t cells =
			    bits_at(board_row(from, row), column) & bits_first(box.right - column);

			if (cells != 0)
				bits_add(board_row(to, y + row - box.top), x + column - box.left,
				         cells);
		}
	}
}

uint64_t board_population(const struct board *board)
{
	uint64_t population = 0;

	for (size_t i = 0; i < board_bytes(board); i += 8)
		population += (uint64_t)__builtin_popcountll(bits_load(board->bits + i));
	return population;
}

struct box board_bounds(const struct board *board, int64_t top, int64_t bottom)
{
	struct box bounds = {0};

	for (int64_t y = top; y < bottom; y++) {
		const uint8_t *const row = board_row(board, y);
		size_t first = 0;
		size_t last = board->stride - 1;

		/* A row that equals itself moved by a byte is all one byte. */
		if (row[0] == 0 && memcmp(row, row + 1, last) == 0)
			continue;
		while (row[first] == 0)
			first++;
		while (row[last] == 0)
			last--;
		bounds = box_union(
		    bounds, (struct box){8 * (int64_t)first + __builtin_clz(row[first]) - 24, y,
		                         8 * (int64_t)last + 8 - __builtin_ctz(row[last]), y + 1});
	}
	return bounds;
}
