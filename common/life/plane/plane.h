/*
 * The infinite plane and its nodes.  tree.h puts cells on it, step.h steps them, and survey.h reads
 * them.  After a failure of any of those, a plane may only be freed.
 */
#ifndef PLANE_PLANE_H
#define PLANE_PLANE_H

#include "error/error.h"
#include "life/plane/node.h"

#include <stddef.h>

/* Makes an empty plane that will use at most so many bytes, or fails with NULL. */
struct plane *plane_new(uint64_t memory, struct error *error);

/* Accepts NULL. */
void plane_free(struct plane *plane);

/* Takes away the cells and the marks.  That is quicker than making a new plane. */
void plane_clear(struct plane *plane);

/* If memory runs out, these two give 0 and plane_set_root fails. */
plane_node plane_leaf(struct plane *plane, const uint32_t rows[plane_leaf_side]);
plane_node plane_join(struct plane *plane, const plane_node quarters[4]);

/* Every node's number is below this. */
size_t plane_node_limit(const struct plane *plane);

/* These point into the plane until it changes.  A leaf's leftmost cells are in the highest bits. */
const uint32_t *plane_rows(const struct plane *plane, plane_node leaf);
const plane_node *plane_quarters(const struct plane *plane, plane_node branch);

#endif
