/*
 * Any rule by its table, for stepper.h.  Each cell of a word gets a byte of a vector.  All 512 bits
 * of the table fit in another, so two byte permutes of AVX-512 VBMI look 64 cells up.  Only the
 * functions marked PERMUTING may use those instructions.
 */
#include "life/field/circuits.h"

#define RUNS_TABLES

static const uint64_t each_byte = 0x0101010101010101;

INLINE vector broadcast(uint64_t word)
{
	return (vector){0} + word;
}

/* Byte i has the word's bits from i - `back` on, which wrap around. */
PERMUTING INLINE vector spread(uint64_t word, uint64_t back)
{
	const vector starts =
	    (vector){0, 8, 16, 24, 32, 40, 48, 56} * each_byte + 0x0706050403020100;

	return (vector)_mm512_multishift_epi64_epi8((__m512i)(starts + (64 - back) * each_byte),
	                                            (__m512i)broadcast(word));
}

PERMUTING INLINE __m512i permute(vector table, vector places)
{
	return _mm512_permutexvar_epi8((__m512i)places, (__m512i)table);
}

/* Goes down the rows.  A row has in each byte's last three bits a cell and those beside it. */
struct descent {
	vector table;
	vector above;
	vector here;
};

PERMUTING INLINE struct descent start_descent(const struct logic *logic, vector above, vector here)
{
	struct descent descent = {.above = above, .here = here};

	memcpy(&descent.table, logic->rule.table, sizeof descent.table);
	return descent;
}

/* Takes the next row, and gives the next generation of the one above it. */
PERMUTING INLINE uint64_t descend(struct descent *descent, vector below)
{
	const vector places = choose(broadcast(7 * each_byte), descent->here, descent->above << 3);

	descent->above = descent->here;
	descent->here = below;
	return _mm512_test_epi8_mask(permute(descent->table, places),
	                             permute(broadcast(0x8040201008040201), below));
}

/* As step_column does.  The column is `west` vectors before the one to its west. */
PERMUTING static void table_column(const struct logic *logic, vector *behind, const vector *middle,
                                   ptrdiff_t west, int rows)
{
	struct descent descent = start_descent(logic, (vector){0}, (vector){0});
	uint64_t above_first;
	uint64_t *next = &above_first;

	for (int lane = 0; lane < lanes; lane++) {
#pragma GCC unroll 2
		for (ptrdiff_t r = 0; r < rows; r++) {
			const vector two =
			    choose(broadcast(each_byte), spread(middle[r - west][lane], 0),
			           spread(middle[r][lane], 1));

			*next = descend(&descent, choose(broadcast(3 * each_byte), two,
			                                 spread(middle[r + west][lane], 2)));
			next = (uint64_t *)(behind + r) + lane;
		}
	}
	*next = descend(&descent, (vector){0});
}

/* Steps `count` rows of a word into `next`.  It also reads a row before and after them. */
PERMUTING static void table_rows(const struct logic *logic, const uint64_t *cells, uint64_t *next,
                                 int count)
{
	struct descent descent = start_descent(logic, spread(cells[-1], 1), spread(cells[0], 1));

#pragma GCC unroll 2
	for (int y = 0; y < count; y++)
		next[y] = descend(&descent, spread(cells[y + 1], 1));
}
