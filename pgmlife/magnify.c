#include "magnify.h"

bool magnify(const struct board *board, int64_t factor, struct board *large, struct error *error)
{
	if (!board_create(large, board->width * factor, board->height * factor, error))
		return false;
	for (int64_t y = 0; y < board->height; y++) {
		for (int64_t x = 0; x < board->width; x++)
			if (board_get(board, x, y))
				board_set_run(large, x * factor, y * factor, factor);
		for (int64_t copy = 1; copy < factor; copy++)
			memcpy(board_row(large, y * factor + copy), board_row(large, y * factor),
			       large->stride);
	}
	return true;
}
