/*
 * A Life-like rule by ternary logic, for stepper.h.  One instruction looks three bits of the total
 * up in a table of eight, but that table must be a constant, so a jump chooses among all 256.
 */
#include "life/field/circuits.h"

/* The total of a block of 3 by 3 cells, bit by bit. */
struct total {
	vector ones, twos, fours, eights;
};

struct pair {
	vector upper;
	vector lower;
};

INLINE struct total add_sums(struct sum a, struct sum b, struct sum c)
{
	const struct sum low = sum_row(a.ones, b.ones, c.ones);
	const struct sum high = sum_row(a.twos, b.twos, c.twos);

	return (struct total){low.ones, low.twos ^ high.ones,
	                      xor_and(high.twos, low.twos, high.ones),
	                      TERNARY(0x80, high.twos, low.twos, high.ones)};
}

#define CASE(n)                                                                       \
	case n:                                                                       \
		return (struct pair){TERNARY(n, upper.fours, upper.twos, upper.ones), \
		                     TERNARY(n, lower.fours, lower.twos, lower.ones)};
#define CASES_4(n) CASE(n) CASE((n) + 1) CASE((n) + 2) CASE((n) + 3)
#define CASES_16(n) CASES_4(n) CASES_4((n) + 4) CASES_4((n) + 8) CASES_4((n) + 12)
#define CASES_64(n) CASES_16(n) CASES_16((n) + 16) CASES_16((n) + 32) CASES_16((n) + 48)

INLINE struct pair look_up(uint8_t table, struct total upper, struct total lower)
{
	switch (table) {
		CASES_64(0)
		CASES_64(64)
		CASES_64(128)
		CASES_64(192)
	}
	__builtin_unreachable();
}

/* As step_column does. */
static void look_up_column(const struct logic *logic, vector *behind, const vector *middle,
                           const vector *ahead, int rows)
{
	const uint8_t tables[2] = {logic->tables[0], logic->tables[1]};
	const vector flips_at_8 = (vector){0} - (uint64_t)logic->flips[0];
	const vector flips_at_9 = (vector){0} - (uint64_t)logic->flips[1];
	const struct sum first = sum_row(behind[0], middle[0], ahead[0]);
	const struct sum last = sum_row(behind[rows - 1], middle[rows - 1], ahead[rows - 1]);
	struct sum above = {from_lane_before(last.ones), from_lane_before(last.twos)};
	struct sum upper = first;

	for (ptrdiff_t r = 0; r < rows; r += 2) {
		const struct sum lower = sum_row(behind[r + 1], middle[r + 1], ahead[r + 1]);
		const struct sum below =
		    r + 2 < rows
		        ? sum_row(behind[r + 2], middle[r + 2], ahead[r + 2])
		        : (struct sum){from_lane_after(first.ones), from_lane_after(first.twos)};
		const struct total top = add_sums(above, upper, lower);
		const struct total bottom = add_sums(upper, lower, below);
		const struct pair born = look_up(tables[0], top, bottom);
		const struct pair survives = look_up(tables[1], top, bottom);

		behind[r] = xor_and(choose(middle[r], survives.upper, born.upper), top.eights,
		                    choose(top.ones, flips_at_9, flips_at_8));
		behind[r + 1] = xor_and(choose(middle[r + 1], survives.lower, born.lower),
		                        bottom.eights, choose(bottom.ones, flips_at_9, flips_at_8));
		above = lower;
		upper = below;
	}
}
