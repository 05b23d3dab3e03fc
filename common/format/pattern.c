#include "format/pattern.h"

#include <inttypes.h>
#include <sys/param.h>

void pattern_free(struct pattern *pattern)
{
	board_free(&pattern->cells);
}

/* Doubling keeps the copying linear. */
static int64_t next_size(int64_t present, int64_t needed, int64_t most)
{
	return MIN(needed <= present ? present : MAX(needed, 2 * present), most);
}

bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error)
{
	const struct box used = {0, 0, pattern->width, pattern->height};

	width = MAX(width, pattern->width);
	height = MAX(height, pattern->height);
	if (width > pattern->cells.width || height > pattern->cells.height) {
		struct board larger;

		if (!board_check_size(width, height, error))
			return false;

		const int64_t across =
		    next_size(pattern->cells.width, width, BOARD_MOST_CELLS / height);
		const int64_t down =
		    next_size(pattern->cells.height, height, BOARD_MOST_CELLS / across);

		if (!board_create(&larger, across, down, error))
			return false;
		board_paste(&larger, 0, 0, &pattern->cells, used);
		board_free(&pattern->cells);
		pattern->cells = larger;
	}
	pattern->width = width;
	pattern->height = height;
	return true;
}

/* Where the live cells go: the pattern is centred with its empty borders, if they fit. */
static int64_t centre(int64_t field, int64_t own, int64_t live_from, int64_t live_to, bool open)
{
	if (!open && own <= field)
		return (field - own) / 2 + live_from;
	return (field - (live_to - live_from)) / 2;
}

bool pattern_place(struct pattern *pattern, int64_t width, int64_t height, struct board *field,
                   struct error *error)
{
	if (!pattern->open) {
		width = width != 0 ? width : pattern->width;
		height = height != 0 ? height : pattern->height;
		if (width == pattern->width && width == pattern->cells.width &&
		    height == pattern->height && height == pattern->cells.height) {
			*field = pattern->cells;
			pattern->cells = (struct board){0};
			return true;
		}
	}

	const struct box live = board_bounds(&pattern->cells, 0, pattern->height);
	const int64_t across = live.right - live.left;
	const int64_t down = live.bottom - live.top;

	width = width != 0 ? width : across + INT64_C(2) * pattern_room;
	height = height != 0 ? height : down + INT64_C(2) * pattern_room;
	if (across > width || down > height)
		return error_set(error, 0,
		                 "the field is too small: the live cells need %" PRId64
		                 " rows and %" PRId64 " columns",
		                 down, across);
	if (!board_create(field, width, height, error))
		return false;
	board_paste(field, centre(width, pattern->width, live.left, live.right, pattern->open),
	            centre(height, pattern->height, live.top, live.bottom, pattern->open),
	            &pattern->cells, live);
	return true;
}
