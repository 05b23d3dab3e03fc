/*
 * The plane is a quadtree.  A node of level n is a square of 2^n cells a side: a leaf of bits, or a
 * branch of four quarters in reading order.  Equal nodes are the same number, and 0 is an empty one
 * of any level.  Adding cells or stepping changes the numbers.
 */
#ifndef PLANE_NODE_H
#define PLANE_NODE_H

#include <stdint.h>

/* Live cells have coordinates from -PLANE_REACH to just below PLANE_REACH. */
#define PLANE_REACH (INT64_C(1) << 62)

typedef uint32_t plane_node;
enum { plane_leaf_level = 5, plane_leaf_side = 1 << plane_leaf_level };

struct plane_tree {
	plane_node root;
	int level;
};

/* Besides its present cells, a plane can remember so many others. */
enum { plane_marks = 2 };

#endif
