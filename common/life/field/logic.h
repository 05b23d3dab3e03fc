/* A rule in the form that the kernels run fastest. */
#ifndef FIELD_LOGIC_H
#define FIELD_LOGIC_H

#include "life/field/diagram.h"

enum circuit { CIRCUIT_CONWAY, CIRCUIT_MODLIFE, CIRCUIT_TOTALS, CIRCUIT_TABLE, CIRCUIT_DIAGRAM };

/* A block of 3 by 3 has 0 to 9 live cells. */
enum { logic_totals = 10 };

struct logic {
	enum circuit circuit;

	/*
	 * A Life-like rule is an exclusive or of products of the bits of the block's total: its
	 * algebraic normal form.  Term i goes with the product of the bits of i.  Its bit 0 is the
	 * factor for a dead cell, and bit 1 that for a live one.
	 */
	uint8_t terms[logic_totals];

	/*
	 * The same as a table for a dead cell and one for a live cell, by the total's last three
	 * bits; and whether a total of 8, and of 9, gives the opposite of what those say.
	 */
	uint8_t tables[2];
	bool flips[2];

	/* Any other rule runs by its table if the kernel can do that, and else as a diagram. */
	struct rule rule;
	struct diagram diagram;

	/*
	 * The table in four parts, by the cells to the west and the east.  The cell itself and the
	 * row above it choose a byte, which has a bit for each row below.
	 */
	uint8_t by_sides[2][2][16];
};

struct logic logic_of(struct rule rule, bool runs_tables);

/* About how long a cell takes, where one under Conway's rule takes 1. */
double logic_cost(const struct logic *logic);

#endif
