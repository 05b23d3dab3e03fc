/* Steps a square of 64 by 64 cells, of which a row is one word, for stepper.h. */
#include "life/field/circuits.h"

#include <sys/param.h>

/* Under a Life-like rule, lane i of vector r holds row i * square_rows + r. */
enum { square_rows = 64 / lanes };

INLINE struct sum sum_word(vector cells)
{
	return sum_row(cells << 1, cells, cells >> 1);
}

INLINE void step_words(enum circuit circuit, const struct terms *terms, vector *cells,
                       int generations)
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

INLINE uint64_t square_row(const uint32_t *const quarters[4], size_t y)
{
	return (uint64_t)quarters[y / 32 * 2][y % 32] << 32 | quarters[y / 32 * 2 + 1][y % 32];
}

/* The rows from `top` to before `bottom`. */
struct rows {
	int top;
	int bottom;
};

/* A square's rows, and room for the vectors that reach past them. */
enum { padded_rows = 64 + 3 * lanes };

/* Steps `count` rows of a word into `next`, by a diagram. */
static void select_rows(const struct diagram *diagram, const uint64_t *cells, uint64_t *next,
                        int count)
{
	struct slots slots;

	start_slots(&slots);
	for (int top = 0; top < count; top += batch * lanes) {
		const int height = MIN(batch * lanes, count - top);
		const int vectors = 2 * howmany(height, 2 * lanes);
		vector sides[2][batch + 1];
		const struct window window = {
		    {(uint64_t *)sides[0], cells + top - 1, (uint64_t *)sides[1]}, 1};

		for (int i = 0; i <= vectors; i++) {
			sides[0][i] = ((const loose_vector *)window.columns[1])[i] >> 1;
			sides[1][i] = ((const loose_vector *)window.columns[1])[i] << 1;
		}
		memcpy(next + top, select_cells(diagram, &slots, &window, vectors),
		       (size_t)height * sizeof *next);
	}
}

INLINE void step_rows(const struct logic *logic, const uint64_t *cells, uint64_t *next, int count)
{
#ifdef RUNS_TABLES
	if (logic->circuit == CIRCUIT_TABLE) {
		table_rows(logic, cells, next, count);
		return;
	}
#endif
	select_rows(&logic->diagram, cells, next, count);
}

/* Takes the rows off each end that are the same in both squares, under the mask. */
INLINE struct rows narrow(struct rows rows, const uint64_t *now, const uint64_t *then,
                          uint64_t mask)
{
	while (rows.top < rows.bottom && ((now[rows.top] ^ then[rows.top]) & mask) == 0)
		rows.top++;
	while (rows.top < rows.bottom &&
	       ((now[rows.bottom - 1] ^ then[rows.bottom - 1]) & mask) == 0)
		rows.bottom--;
	return rows;
}

/*
 * Other rules are slow enough that it pays to skip rows: those that no longer bear on the centre,
 * and those whose neighbours are as they were two generations ago.  Without B0, that holds for
 * empty space from the start.
 */
static __attribute__((noinline)) int step_changing_rows(const uint32_t *const quarters[4],
                                                        uint32_t *centre, const struct logic *logic,
                                                        int generations)
{
	/* Under a table, a look for changes takes about as long as a generation. */
	const int between_looks = logic->circuit == CIRCUIT_TABLE ? 8 : 2;
	_Alignas(vector) uint64_t cells[2][padded_rows];
	_Alignas(vector) uint64_t old[64];
	int stepped = 0;

	for (int y = 0; y < 32; y++) {
		cells[0][y] = (uint64_t)quarters[0][y] << 32 | quarters[1][y];
		cells[0][32 + y] = (uint64_t)quarters[2][y] << 32 | quarters[3][y];
	}
#pragma GCC unroll 64
	for (int i = 64 / lanes; i < 2 * padded_rows / lanes; i++)
		((vector *)cells)[i] = (vector){0};

	struct rows due = narrow((struct rows){0, 64}, cells[0], cells[1], UINT64_MAX);

	for (int done = 0; done < generations && due.top < due.bottom; done++) {
		const int edge = 17 - generations + done;
		const bool looks = (done & (between_looks - 1)) == 1;
		uint64_t *const next = cells[1 - done % 2];

		due = (struct rows){MAX(due.top - 1, edge), MIN(due.bottom + 1, 64 - edge)};
		if (due.top >= due.bottom)
			break;
		if (looks)
			memcpy(old, next, sizeof old);
		step_rows(logic, cells[done % 2] + due.top, next + due.top, due.bottom - due.top);
		stepped += due.bottom - due.top;
		if (looks)
			due = narrow(due, next, old, UINT64_MAX << 2 * edge >> edge);
	}
	for (int y = 0; y < 32; y++)
		centre[y] = (uint32_t)(cells[generations % 2][16 + y] >> 16);
	return stepped;
}

static int step_square(const uint32_t *const quarters[4], uint32_t *centre,
                       const struct logic *logic, int generations)
{
	union {
		vector cells[square_rows];
		uint64_t words[square_rows][lanes];
	} square;

	if (logic->circuit == CIRCUIT_TABLE || logic->circuit == CIRCUIT_DIAGRAM)
		return step_changing_rows(quarters, centre, logic, generations);
#pragma GCC unroll 64
	for (size_t y = 0; y < 64; y++)
		square.words[y % square_rows][y / square_rows] = square_row(quarters, y);

	vector choices[4];
	const struct terms terms = find_terms(logic, choices);

	if (logic->circuit == CIRCUIT_CONWAY)
		step_words(CIRCUIT_CONWAY, &terms, square.cells, generations);
	else
		step_words(CIRCUIT_TOTALS, &terms, square.cells, generations);
#pragma GCC unroll 32
	for (int y = 16; y < 48; y++)
		centre[y - 16] = (uint32_t)(square.words[y % square_rows][y / square_rows] >> 16);
	return 64 * generations;
}
