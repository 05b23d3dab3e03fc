/*
 * The one source of every kernel.  The file that includes it defines `lanes`, `vector`,
 * from_lane_before, from_lane_after and, if the processor has such logic, TERNARY.  If it can look
 * cells up in a table, it first includes permutes.h or shuffles.h, which define RUNS_TABLES.
 */
#include "life/field/circuits.h"
#include "life/field/selects.h"
#ifdef TERNARY
#include "life/field/lookups.h"
#endif

#include "life/field/square.h"

#include <sys/param.h>

/* The bits whose position, counted in blocks of `block`, is even. */
INLINE uint64_t even_blocks(int block)
{
	return UINT64_MAX / ((UINT64_C(1) << block) + 1);
}

/*
 * Transposes each square of `words` columns by `words` bits (Warren, Hacker's Delight, 7-3).
 * That interleaves the tile, and doing it again restores it.
 */
static void interleave(vector *cells, ptrdiff_t pitch, int words, int rows)
{
	const int half = words / 2;

	if (half == 0)
		return;

	const uint64_t mask = even_blocks(half);

	for (vector *low = cells; low < cells + half * pitch; low += pitch) {
		vector *const high = low + half * pitch;

		for (int r = 0; r < rows; r++) {
			const vector swapped = (low[r] >> half ^ high[r]) & mask;

			low[r] ^= swapped << half;
			high[r] ^= swapped;
		}
	}
	interleave(cells, pitch, half, rows);
	interleave(cells + half * pitch, pitch, half, rows);
}

INLINE void clear_dead_edges(const struct tile *tile, vector *cells, ptrdiff_t pitch, int words)
{
	const int rows = tile->rows;

	if (tile->dead_cell >= 0) {
		const int bit = tile->dead_cell % 64 / words * words + tile->dead_cell / 64;
		vector *const column = cells + tile->dead_cell % words * pitch;

		for (int r = 0; r < rows; r++)
			column[r] &= ~(UINT64_C(1) << bit);
	}
	if (tile->dead_row >= 0) {
		vector *const row = cells + tile->dead_row % rows;
		vector kept = ~(vector){0};

		kept[tile->dead_row / rows] = 0;
		for (int k = 0; k < words; k++)
			row[k * pitch] &= kept;
	}
}

/*
 * The cells before column 0 are in the last column, and those after that in column 0, one strip
 * of `words` cells away.  The next strip is `words` bits higher or, from the top bits, one bit
 * above the same place among the bottom ones.
 */
INLINE void fill_side_columns(vector *cells, ptrdiff_t pitch, int words, int rows)
{
	const uint64_t wrapped = UINT64_MAX >> (64 - words) & ~UINT64_C(1);
	const vector *const last = cells + (words - 1) * pitch;
	vector *const before = cells - pitch;
	vector *const after = cells + words * pitch;

	for (int r = 0; r < rows; r++) {
		const vector first_cells = cells[r];
		const vector last_cells = last[r];

		if (words == 64) {
			before[r] = last_cells << 1;
			after[r] = first_cells >> 1;
		} else {
			before[r] = last_cells << words | (last_cells >> (63 - words) & wrapped);
			after[r] = first_cells >> words | (first_cells & wrapped) << (63 - words);
		}
	}
}

/* Writes the next generation of `middle` over `behind`, which no later column needs. */
INLINE void step_column(enum circuit circuit, const struct terms *terms, vector *behind,
                        const vector *middle, const vector *ahead, int rows)
{
	const struct sum first = sum_row(behind[0], middle[0], ahead[0]);
	const struct sum last = sum_row(behind[rows - 1], middle[rows - 1], ahead[rows - 1]);
	const struct sum below_last = {from_lane_after(first.ones), from_lane_after(first.twos)};
	struct sum above = {from_lane_before(last.ones), from_lane_before(last.twos)};
	struct sum upper = first;

#pragma GCC unroll 2
	for (ptrdiff_t r = 0; r < rows - 2; r += 2) {
		const struct sum lower = sum_row(behind[r + 1], middle[r + 1], ahead[r + 1]);
		const struct sum below = sum_row(behind[r + 2], middle[r + 2], ahead[r + 2]);

		behind[r] = next_cells(circuit, terms, upper, lower, above, middle[r]);
		behind[r + 1] = next_cells(circuit, terms, upper, lower, below, middle[r + 1]);
		above = lower;
		upper = below;
	}
	behind[rows - 2] = next_cells(circuit, terms, upper, last, above, middle[rows - 2]);
	behind[rows - 1] = next_cells(circuit, terms, upper, last, below_last, middle[rows - 1]);
}

/* Copies `count` vectors of a column from row r on, and the one after them, to `copy` + 1. */
INLINE void copy_batch(vector *copy, const vector *column, vector first, int r, int count, int rows)
{
	for (int i = 0; i < count; i++)
		copy[1 + i] = column[r + i];
	copy[1 + count] = r + count < rows ? column[r + count] : from_lane_after(first);
}

/* The same by a diagram.  The column is `west` vectors before the one to its west. */
static void select_column(const struct diagram *diagram, struct slots *slots, vector *behind,
                          const vector *middle, ptrdiff_t west, int rows)
{
	const vector *const columns[3] = {middle + west, middle, middle - west};
	const vector firsts[3] = {columns[0][0], columns[1][0], columns[2][0]};
	vector copies[3][batch + 2];
	const struct window window = {
	    {(uint64_t *)copies[0], (uint64_t *)copies[1], (uint64_t *)copies[2]}, lanes};

	for (int r = 0; r < rows; r += batch) {
		const int count = MIN(batch, rows - r);

		for (int k = 0; k < 3; k++) {
			copies[k][0] =
			    r == 0 ? from_lane_before(columns[k][rows - 1]) : copies[k][batch];
			copy_batch(copies[k], columns[k], firsts[k], r, count, rows);
		}

		const vector *const next = select_cells(diagram, slots, &window, count);

		for (int i = 0; i < count; i++)
			behind[r + i] = next[i];
	}
}

/* Each generation moves the tile by a column, so the sweeps go left and right by turns. */
INLINE vector *step_interleaved(enum circuit circuit, const struct logic *logic,
                                struct slots *slots, const struct tile tile, int generations)
{
	const ptrdiff_t pitch = tile.pitch / lanes;
	vector *cells = (vector *)tile.cells;
	vector choices[4];
	const struct terms terms = find_terms(logic, choices);

	for (int generation = 0; generation < generations; generation++) {
		const ptrdiff_t onward = generation % 2 == 0 ? pitch : -pitch;
		vector *column = onward > 0 ? cells : cells + (tile.words - 1) * pitch;

		clear_dead_edges(&tile, cells, pitch, tile.words);
		fill_side_columns(cells, pitch, tile.words, tile.rows);
		for (int k = 0; k < tile.words; k++, column += onward)
			if (circuit == CIRCUIT_DIAGRAM)
				select_column(&logic->diagram, slots, column - onward, column,
				              pitch, tile.rows);
#ifdef RUNS_TABLES
			else if (circuit == CIRCUIT_TABLE)
				table_column(logic, column - onward, column, pitch, tile.rows);
#endif
#ifdef TERNARY
			else if (circuit == CIRCUIT_TOTALS)
				look_up_column(logic, column - onward, column, column + onward,
				               tile.rows);
#endif
			else
				step_column(circuit, &terms, column - onward, column,
				            column + onward, tile.rows);
		cells -= onward;
	}
	return cells;
}

/* The slots are large, and so are kept out of the stack frame of the other circuits. */
static __attribute__((noinline)) vector *
select_interleaved(const struct logic *logic, const struct tile *tile, int generations)
{
	struct slots slots;

	start_slots(&slots);
	return step_interleaved(CIRCUIT_DIAGRAM, logic, &slots, *tile, generations);
}

static void step_tile(struct tile *tile, const struct logic *logic, int generations)
{
	vector *cells = (vector *)tile->cells;

	interleave(cells, tile->pitch / lanes, tile->words, tile->rows);
	if (logic->circuit == CIRCUIT_CONWAY)
		cells = step_interleaved(CIRCUIT_CONWAY, logic, NULL, *tile, generations);
	else if (logic->circuit == CIRCUIT_MODLIFE)
		cells = step_interleaved(CIRCUIT_MODLIFE, logic, NULL, *tile, generations);
	else if (logic->circuit == CIRCUIT_TOTALS)
		cells = step_interleaved(CIRCUIT_TOTALS, logic, NULL, *tile, generations);
#ifdef RUNS_TABLES
	else if (logic->circuit == CIRCUIT_TABLE)
		cells = step_interleaved(CIRCUIT_TABLE, logic, NULL, *tile, generations);
#endif
	else
		cells = select_interleaved(logic, tile, generations);
	interleave(cells, tile->pitch / lanes, tile->words, tile->rows);
	tile->cells = (uint64_t *)cells;
}
