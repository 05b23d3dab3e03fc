#include "life/field/activity.h"

#include <stdlib.h>
#include <sys/param.h>

/* Every pass looks at every zone, which must cost little beside stepping one glider. */
static const int64_t most_zones = 64;
static const int least_zone_shift = 6;

bool activity_create(struct activity *activity, const struct board *board, bool torus,
                     int64_t band_height, struct error *error)
{
	int shift = least_zone_shift;

	while (most_zones << shift < board->width)
		shift++;
	*activity = (struct activity){
	    .board = board_box(board),
	    .torus = torus,
	    .band_height = band_height,
	    .bands = howmany(board->height, band_height),
	    .zone_shift = shift,
	    .zones = ((board->width - 1) >> shift) + 1,
	};
	activity->boxes = calloc((size_t)(activity->bands * activity->zones), sizeof(struct box));
	return activity->boxes != NULL || error_no_memory(error);
}

static void mark_on_board(struct activity *activity, struct box box)
{
	const int64_t height = activity->band_height;
	const int shift = activity->zone_shift;

	box = box_intersection(box, activity->board);
	if (box_is_empty(box))
		return;
	for (int64_t band = box.top / height; band * height < box.bottom; band++) {
		for (int64_t zone = box.left >> shift; zone << shift < box.right; zone++) {
			const struct box edges = {zone << shift, band * height, (zone + 1) << shift,
			                          (band + 1) * height};
			struct box *const marked = &activity->boxes[band * activity->zones + zone];

			*marked = box_union(*marked, box_intersection(box, edges));
		}
	}
}

void activity_mark(struct activity *activity, struct box box, int64_t reach)
{
	const int64_t across = activity->board.right;
	const int64_t down = activity->board.bottom;
	const int64_t copies = activity->torus ? 1 : 0;

	if (box_is_empty(box))
		return;
	box = box_grown(box, reach);
	/* What goes over an edge of a torus comes in at the opposite one. */
	for (int64_t y = -copies * down; y <= copies * down; y += down)
		for (int64_t x = -copies * across; x <= copies * across; x += across)
			mark_on_board(activity, box_moved(box, x, y));
}

int64_t activity_area(const struct activity *activity)
{
	int64_t area = 0;

	for (int64_t i = 0; i < activity->bands * activity->zones; i++) {
		const struct box box = activity->boxes[i];

		area += (box.right - box.left) * (box.bottom - box.top);
	}
	return area;
}

struct box activity_take(struct activity *activity, int64_t band, int64_t *zone, int64_t gap)
{
	struct box *const boxes = activity->boxes + band * activity->zones;
	struct box stretch = {0};
	int64_t at = *zone;

	for (; at < activity->zones; at++) {
		if (boxes[at].right == 0)
			continue;
		if (stretch.right != 0 && boxes[at].left >= stretch.right + gap)
			break;
		stretch = box_union(stretch, boxes[at]);
		boxes[at] = (struct box){0};
	}
	*zone = at;
	stretch.left -= stretch.left % 8;
	stretch.right = MIN(roundup(stretch.right, 8), activity->board.right);
	return stretch;
}
