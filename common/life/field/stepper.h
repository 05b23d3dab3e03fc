/*
 * The one source of every kernel.  The file that includes it defines `lanes`, `vector`,
 * from_lane_before, from_lane_after and, if the processor has such logic, TERNARY.
 */
#include "life/field/circuits.h"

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
INLINE void step_column(enum circuit circuit, const vector *terms, vector *behind,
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

/* Each generation moves the tile by a column, so the sweeps go left and right by turns. */
INLINE vector *step_interleaved(enum circuit circuit, const vector *terms, const struct tile tile,
                                int words, int generations)
{
	const ptrdiff_t pitch = tile.pitch / lanes;
	vector *cells = (vector *)tile.cells;

	for (int generation = 0; generation < generations; generation++) {
		const ptrdiff_t onward = generation % 2 == 0 ? pitch : -pitch;
		vector *column = onward > 0 ? cells : cells + (words - 1) * pitch;

		clear_dead_edges(&tile, cells, pitch, words);
		fill_side_columns(cells, pitch, words, tile.rows);
		for (int k = 0; k < words; k++, column += onward)
			step_column(circuit, terms, column - onward, column, column + onward,
			            tile.rows);
		cells -= onward;
	}
	return cells;
}

static void step_tile(struct tile *tile, struct rule rule, int generations)
{
	vector *cells = (vector *)tile->cells;

	interleave(cells, tile->pitch / lanes, tile->words, tile->rows);
	if (rule_equals(rule, RULE_CONWAY)) {
		cells = step_interleaved(CIRCUIT_CONWAY, NULL, *tile, tile->words, generations);
	} else if (rule_equals(rule, RULE_MODLIFE)) {
		cells = step_interleaved(CIRCUIT_MODLIFE, NULL, *tile, tile->words, generations);
	} else {
		vector terms[term_count];

		find_terms(rule, terms);
		cells = step_interleaved(CIRCUIT_GENERAL, terms, *tile, tile->words, generations);
	}
	interleave(cells, tile->pitch / lanes, tile->words, tile->rows);
	tile->cells = (uint64_t *)cells;
}

/* In a square, a row is one word, and lane i of vector r holds row i * square_rows + r. */
enum { square_rows = 64 / lanes };

INLINE struct sum sum_word(vector cells)
{
	return sum_row(cells << 1, cells, cells >> 1);
}

INLINE void step_words(enum circuit circuit, const vector *terms, vector *cells, int generations)
{
	for (; generations > 0; generations--) {
		const struct sum first = sum_word(cells[0]);
		const struct sum last = sum_word(cells[square_rows - 1]);
		const struct sum below_last = {from_lane_after(first.ones),
		                               from_lane_after(first.twos)};
		struct sum above = {from_lane_before(last.ones), from_lane_before(last.twos)};
		struct sum upper = first;

#pragma GCC unroll 16
		for (int r = 0; r < square_rows; r += 2) {
			const bool is_last = r + 2 == square_rows;
			const struct sum lower = is_last ? last : sum_word(cells[r + 1]);
			const struct sum below = is_last ? below_last : sum_word(cells[r + 2]);

			cells[r] = next_cells(circuit, terms, upper, lower, above, cells[r]);
			cells[r + 1] =
			    next_cells(circuit, terms, upper, lower, below, cells[r + 1]);
			above = lower;
			upper = below;
		}
	}
}

static void step_square(const uint32_t *const quarters[4], uint32_t *centre, struct rule rule,
                        int generations)
{
	union {
		vector cells[square_rows];
		uint64_t words[square_rows][lanes];
	} square;

#pragma GCC unroll 64
	for (size_t y = 0; y < 64; y++)
		square.words[y % square_rows][y / square_rows] =
		    (uint64_t)quarters[y / 32 * 2][y % 32] << 32 | quarters[y / 32 * 2 + 1][y % 32];
	if (rule_equals(rule, RULE_CONWAY)) {
		step_words(CIRCUIT_CONWAY, NULL, square.cells, generations);
	} else {
		vector terms[term_count];

		find_terms(rule, terms);
		step_words(CIRCUIT_GENERAL, terms, square.cells, generations);
	}
#pragma GCC unroll 32
	for (int y = 16; y < 48; y++)
		centre[y - 16] = (uint32_t)(square.words[y % square_rows][y / square_rows] >> 16);
}
