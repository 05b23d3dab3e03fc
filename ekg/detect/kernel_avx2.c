#include "kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

enum { LANES = 8, FRAMES_AT_ONCE = 2 };
typedef int32_t vector __attribute__((vector_size(4 * LANES)));

static inline vector multiply_add(vector sums, vector weights, int32_t pair)
{
	return (vector)_mm256_add_epi32(
	    (__m256i)sums, _mm256_madd_epi16((__m256i)weights, _mm256_set1_epi32(pair)));
}

static inline void finish(vector low, vector high, const int16_t *carried, int16_t *sum,
                          int16_t *rectified)
{
	/* Packing takes four numbers from each by turns, and the permutation undoes that. */
	const __m256i packed =
	    _mm256_packs_epi32((__m256i)(low >> WEIGHT_BITS), (__m256i)(high >> WEIGHT_BITS));
	const __m256i total =
	    _mm256_adds_epi16(_mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0)),
	                      _mm256_loadu_si256((const __m256i *)carried));

	_mm256_storeu_si256((__m256i *)sum, total);
	_mm256_storeu_si256((__m256i *)rectified, _mm256_max_epi16(total, _mm256_setzero_si256()));
}

#include "convolve.h"
#include "view.h"

const struct network_kernel network_avx2 = {view, convolve};
#endif
