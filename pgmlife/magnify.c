#include "magnify.h"

#include <string.h>

void magnify(const struct board *board, struct board *large)
{
	const int64_t factor = large->width / board->width;

	for (int64_t y = 0; y < board->height; y++) {
		memset(board_row(large, y * factor), 0, large->stride);
		for (int64_t x = 0; x < board->width; x++)
			if (board_get(board, x, y))
				board_set_run(large, x * factor, y * factor, factor);
		for (int64_t copy = 1; copy < factor; copy++)
			memcpy(board_row(large, y * factor + copy), board_row(large, y * factor),
			       large->stride);
	}
}
