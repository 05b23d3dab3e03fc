#include "life/plane/plane.h"

#include "life/plane/store.h"

#include <stdlib.h>

struct plane *plane_new(uint64_t memory, struct error *error)
{
	struct plane *const plane = calloc(1, sizeof *plane);

	if (plane == NULL || !store_map(plane, memory)) {
		free(plane);
		error_no_memory(error);
		return NULL;
	}
	plane_clear(plane);
	return plane;
}

void plane_free(struct plane *plane)
{
	if (plane == NULL)
		return;
	store_unmap(plane);
	free(plane->pending);
	free(plane);
}

void plane_clear(struct plane *plane)
{
	plane->now = (struct plane_tree){0, store_least_level};
	for (int i = 0; i < plane_marks; i++)
		plane->marks[i] = plane->now;
	store_clear(plane);
	plane->pace = 0;
	plane->lost = 0;
}

plane_node plane_leaf(struct plane *plane, const uint32_t rows[plane_leaf_side])
{
	return store_leaf(plane, rows);
}

plane_node plane_join(struct plane *plane, const plane_node quarters[4])
{
	return store_join(plane, quarters);
}

size_t plane_node_limit(const struct plane *plane)
{
	return store_node_limit(plane);
}

const uint32_t *plane_rows(const struct plane *plane, plane_node leaf)
{
	return store_rows(plane, leaf);
}

const plane_node *plane_quarters(const struct plane *plane, plane_node branch)
{
	return store_quarters(plane, branch);
}
