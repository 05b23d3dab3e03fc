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

/* A box on the plane may be wider or higher than these can tell; they then give INT64_MAX. */
static inline int64_t box_width(struct box box)
{
	return (int64_t)MIN((uint64_t)box.right - (uint64_t)box.left, INT64_MAX);
}

static inline int64_t box_height(struct box box)
{
	return (int64_t)MIN((uint64_t)box.bottom - (uint64_t)box.top, INT64_MAX);
}

static inline bool box_equals(struct box a, struct box b)
{
	return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

/* Whether all the cells of `inner` are in `outer`. */
static inline bool box_holds(struct box outer, struct box inner)
{
	return box_is_empty(inner) || (inner.left >= outer.left && inner.top >= outer.top &&
	                               inner.right <= outer.right && inner.bottom <= outer.bottom);
}

static inline struct box box_moved(struct box box, int64_t x, int64_t y)
{
	return (struct box){box.left + x, box.top + y, box.right + x, box.bottom + y};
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
