#include "kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

enum { LANES = 16, FRAMES_AT_ONCE = 8 };
typedef int32_t vector __attribute__((vector_size(4 * LANES)));

static inline vector multiply_add(vector sums, vector weights, int32_t pair)
{
	return (vector)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)weights,
	                                   _mm512_set1_epi32(pair));
}

static inline void finish(vector low, vector high, const int16_t *carried, int16_t *sum,
                          int16_t *rectified)
{
	/* Packing takes four numbers from each by turns, and the permutation undoes that. */
	const __m512i packed =
	    _mm512_packs_epi32((__m512i)(low >> WEIGHT_BITS), (__m512i)(high >> WEIGHT_BITS));
	const __m512i total = _mm512_adds_epi16(
	    _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed),
	    _mm512_loadu_si512(carried));

	_mm512_storeu_si512(sum, total);
	_mm512_storeu_si512(rectified, _mm512_max_epi16(total, _mm512_setzero_si512()));
}

#include "convolve.h"
#include "view.h"

const struct network_kernel network_avx512 = {view, convolve};
#endif
