#include "life/board/board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Lets bits_at and bits_add reach past the last row. */
static const size_t padding_bytes = 16;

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

/*
 * Faulting in small pages takes longer than stepping them, so a large board asks for huge ones,
 * which must be aligned.  The system may decline.
 */
static bool allocate(struct board *board)
{
	const size_t huge_page_bytes = (size_t)2 << 20;
	const size_t bytes = board_bytes(board);
	const size_t alignment = bytes >= huge_page_bytes / 2 ? huge_page_bytes : 1;
	const size_t pages = (bytes + alignment - 1) / alignment * alignment;

	board->memory = calloc(alignment - 1 + pages + padding_bytes, 1);
	if (board->memory == NULL)
		return false;
	board->bits = (uint8_t *)board->memory + -(uintptr_t)board->memory % alignment;
#ifdef MADV_HUGEPAGE
	if (alignment > 1)
		madvise(board->bits, pages, MADV_HUGEPAGE);
#endif
	return true;
}

bool board_create(struct board *board, int64_t width, int64_t height, struct error *error)
{
	*board = (struct board){0};
	if (!board_check_size(width, height, error))
		return false;

	const uint64_t stride = ((uint64_t)width + 7) / 8;

	*board = (struct board){.width = width, .height = height, .stride = (size_t)stride};
	if (stride * (uint64_t)height <= PTRDIFF_MAX && allocate(board))
		return true;
	error_no_memory(error);
	return false;
}

void board_free(struct board *board)
{
	free(board->memory);
	*board = (struct board){0};
}

bool board_copy(struct board *copy, const struct board *board, struct error *error)
{
	if (copy->bits == NULL && !board_create(copy, board->width, board->height, error))
		return false;
	memcpy(copy->bits, board->bits, board_bytes(board));
	return true;
}

void board_set_run(struct board *board, int64_t x, int64_t y, int64_t count)
{
	for (int64_t done = 0; done < count; done += 64)
		bits_add(board_row(board, y), x + done, bits_first(count - done));
}

bool board_reframe(struct board *board, struct box box, struct error *error)
{
	const struct box kept = box_intersection(box, board_box(board));
	struct board new;

	if (box_equals(box, board_box(board)))
		return true;
	if (!board_create(&new, box_width(box), box_height(box), error))
		return false;
	for (int64_t y = kept.top; y < kept.bottom; y++) {
		for (int64_t x = kept.left; x < kept.right; x += 64) {
			const uint64_t cells = board_word(board, x, y, kept.right);

			if (cells != 0)
				bits_add(board_row(&new, y - box.top), x - box.left, cells);
		}
	}
	board_free(board);
	*board = new;
	return true;
}

uint64_t board_population(const struct board *board)
{
	uint64_t population = 0;

	for (size_t i = 0; i < board_bytes(board); i += 8)
		population += bits_count(bits_load(board->bits + i));
	return population;
}

static inline bool is_dead(const uint8_t *bytes, int64_t cells)
{
	uint64_t any = 0;

	/* Bytes that equal themselves moved by one are all the same, and memcmp is vectorised. */
	if (cells > 512) {
		if (bytes[0] != 0 || memcmp(bytes, bytes + 1, (size_t)cells / 8 - 1) != 0)
			return false;
		bytes += cells / 8;
		cells %= 8;
	}
	for (; cells > 64; cells -= 64, bytes += 8)
		any |= bits_load(bytes);
	return (any | (bits_load(bytes) & bits_first(cells))) == 0;
}

/* Which of the box's 64 columns from x on hold life. */
static uint64_t live_columns(const struct board *board, struct box box, int64_t x)
{
	const uint64_t all = bits_first(box.right - x);
	uint64_t live = 0;

	for (int64_t y = box.top; y < box.bottom && live != all; y++)
		live |= bits_load(board_row(board, y) + x / 8) & all;
	return live;
}

struct box board_bounds(const struct board *board, struct box box)
{
	const int64_t width = box.right - box.left;
	uint64_t live = 0;
	int64_t x = box.left + (width - 1) / 64 * 64;

	while (box.top < box.bottom && is_dead(board_row(board, box.top) + box.left / 8, width))
		box.top++;
	if (box.top == box.bottom)
		return (struct box){0};
	while (is_dead(board_row(board, box.bottom - 1) + box.left / 8, width))
		box.bottom--;
	while ((live = live_columns(board, box, x)) == 0)
		x -= 64;
	box.right = x + 64 - __builtin_ctzll(live);
	while ((live = live_columns(board, box, box.left)) == 0)
		box.left += 64;
	box.left += __builtin_clzll(live);
	return box;
}
