/*
 * Any rule by its table, for stepper.h, with the byte shuffles of AVX2.  A shuffle looks up one
 * cell of each byte, by four bits of its neighbourhood: the row above, and the cell itself.  The
 * cells beside it choose among four such lookups, and the row below picks a bit of the byte found.
 */
#include "life/field/circuits.h"

#define RUNS_TABLES

static const uint64_t each_nibble = 0x1111111111111111;

/* By the cells to the west and the east.  A bit is set where the cell will be dead. */
struct deaths {
	__m256i by[2][2];
};

/*
 * Of a row, each cell and those beside it, as three bits.  Cell k of a byte has them in the low
 * half of that byte in phase k, or in the high half in phase k - 4.  All other bits are clear.
 */
struct triples {
	vector phase[4];
};

INLINE struct deaths find_deaths(const struct logic *logic)
{
	struct deaths deaths;

#pragma GCC unroll 4
	for (int i = 0; i < 4; i++)
		deaths.by[i / 2][i % 2] = ~_mm256_broadcastsi128_si256(
		    _mm_loadu_si128((const __m128i *)logic->by_sides[i / 2][i % 2]));
	return deaths;
}

INLINE vector shifted(vector cells, int up)
{
	return up < 0 ? cells >> -up : cells << up;
}

/* A shuffle heeds the low half of each byte, as long as its top bit is clear. */
INLINE __m256i triple_of(const struct triples *row, int k)
{
	return (__m256i)(row->phase[k % 4] >> k / 4 * 4);
}

/* Adds the next generation of cell k to those before it.  A side is the top bit of its byte. */
INLINE __m256i look_up(const struct deaths *deaths, const struct triples *above,
                       const struct triples *below, vector self, vector west, vector east, int k,
                       __m256i before)
{
	const __m256i places =
	    triple_of(above, k) | (__m256i)(shifted(self, 3 - k) & 0x0808080808080808);
	__m256i by_west[2];

#pragma GCC unroll 2
	for (int i = 0; i < 2; i++)
		by_west[i] = _mm256_blendv_epi8(_mm256_shuffle_epi8(deaths->by[i][0], places),
		                                _mm256_shuffle_epi8(deaths->by[i][1], places),
		                                (__m256i)east);

	const __m256i dies =
	    _mm256_blendv_epi8(by_west[0], by_west[1], (__m256i)west) &
	    _mm256_shuffle_epi8((__m256i)((vector){0} + 0x8040201008040201), triple_of(below, k));

	/* The mean with a byte of all ones or none shifts that bit in at the top. */
	return _mm256_avg_epu8(before, _mm256_cmpeq_epi8(dies, _mm256_setzero_si256()));
}

/* The cells beside each are at its own place in the vectors of the sides. */
INLINE struct triples gather_triples(vector west, vector self, vector east)
{
	const vector even = (vector){0} + 5 * each_nibble;
	const vector pairs[2] = {choose(even, east, self << 1), choose(even, east >> 1, self)};
	struct triples triples;

#pragma GCC unroll 4
	for (int k = 0; k < 4; k++)
		triples.phase[k] = (pairs[k % 2] >> k / 2 * 2 & 3 * each_nibble) |
		                   (shifted(west, 2 - k) & 4 * each_nibble);
	return triples;
}

/* As step_column does.  The column is `west` vectors before the one to its west. */
static void table_column(const struct logic *logic, vector *behind, const vector *middle,
                         ptrdiff_t west, int rows)
{
	const struct deaths deaths = find_deaths(logic);
	const vector *const last = middle + rows - 1;
	const struct triples below_last =
	    gather_triples(from_lane_after(middle[west]), from_lane_after(*middle),
	                   from_lane_after(middle[-west]));
	struct triples above = gather_triples(from_lane_before(last[west]), from_lane_before(*last),
	                                      from_lane_before(last[-west]));
	struct triples here = gather_triples(middle[west], *middle, middle[-west]);

	for (const vector *row = middle; row <= last; row++) {
		const struct triples below =
		    row < last ? gather_triples(row[1 + west], row[1], row[1 - west]) : below_last;
		__m256i next = _mm256_setzero_si256();

#pragma GCC unroll 8
		for (int k = 0; k < 8; k++)
			next = look_up(&deaths, &above, &below, *row, row[west] << (7 - k),
			               row[-west] << (7 - k), k, next);
		*behind++ = (vector)next;
		above = here;
		here = below;
	}
}

/* The cells beside each are its neighbours in the word. */
INLINE struct triples cut_triples(vector cells)
{
	struct triples triples;

#pragma GCC unroll 4
	for (int k = 0; k < 4; k++)
		triples.phase[k] = shifted(cells, 1 - k) & 7 * each_nibble;
	return triples;
}

/*
 * Steps `count` rows of a word into `next`, and the few more that fill a vector.  It also reads a
 * row before and after those.
 */
static void table_rows(const struct logic *logic, const uint64_t *cells, uint64_t *next, int count)
{
	const struct deaths deaths = find_deaths(logic);

	for (int y = 0; y < count; y += lanes) {
		const vector self = *(const loose_vector *)(cells + y);
		const struct triples above = cut_triples(*(const loose_vector *)(cells + y - 1));
		const struct triples below = cut_triples(*(const loose_vector *)(cells + y + 1));
		__m256i rows = _mm256_setzero_si256();

#pragma GCC unroll 8
		for (int k = 0; k < 8; k++)
			rows = look_up(&deaths, &above, &below, self, shifted(self, 6 - k),
			               self << (8 - k), k, rows);
		*(loose_vector *)(next + y) = (vector)rows;
	}
}
