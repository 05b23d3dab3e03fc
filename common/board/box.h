/* Rectangles of cells. */
#ifndef BOARD_BOX_H
#define BOARD_BOX_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/param.h>

/* The cells with left <= x < right and top <= y < bottom. */
struct box {
	int64_t left;
	int64_t top;
	int64_t right;
	int64_t bottom;
};

static inline bool box_is_empty(struct box box)
{
	return box.left >= box.right || box.top >= box.bottom;
}

/* The smallest box that holds both. */
static inline struct box box_union(struct box a, struct box b)
{
	if (box_is_empty(a) || box_is_empty(b))
		return box_is_empty(a) ? b : a;
	return (struct box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
	                    MAX(a.bottom, b.bottom)};
}

static inline struct box box_grown(struct box box, int64_t margin)
{
	return (struct box){box.left - margin, box.top - margin, box.right + margin,
	                    box.bottom + margin};
}

static inline struct box box_intersection(struct box a, struct box b)
{
	return (struct box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
	                    MIN(a.bottom, b.bottom)};
}

#endif
