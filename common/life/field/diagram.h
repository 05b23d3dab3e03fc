/*
 * A rule as a reduced, ordered binary decision diagram (Bryant, 1986).  Each node is one select
 * instruction: by one of the nine cells it takes one of two values that were made before it.
 */
#ifndef FIELD_DIAGRAM_H
#define FIELD_DIAGRAM_H

#include "life/board/rule.h"

enum {
	diagram_levels = 9,
	/* A level has no more nodes than paths lead to it, or than its cells have functions. */
	diagram_most_nodes = 1 + 2 + 4 + 8 + 16 + 32 + 64 + 12 + 2,
	/* Slots 0 and 1 hold dead and alive.  No more values than this are needed at one time. */
	diagram_most_slots = 2 + 64 + 32 + 14,
};

/* The slots of its two sources and of its result, which may be one of them. */
struct diagram_node {
	uint8_t dead;
	uint8_t alive;
	uint8_t result;
};

struct diagram {
	struct {
		uint8_t row, column; /* of the cell that its nodes ask about, from the top left */
		uint8_t end; /* its nodes follow those of the level before, up to this one */
	} levels[diagram_levels];
	struct diagram_node nodes[diagram_most_nodes];
	uint8_t result; /* the slot that holds the next generation in the end */
};

/* Makes a small diagram of the rule, in a fraction of a millisecond. */
struct diagram diagram_of(const struct rule *rule);

#endif
