#include "life/field/kernel.h"

#ifdef __x86_64__
enum { lanes = 4 };
typedef uint64_t vector __attribute__((vector_size(8 * lanes), may_alias));

#include <immintrin.h>

static inline vector from_lane_before(vector v)
{
	const __m256i halves = _mm256_permute2x128_si256((__m256i)v, (__m256i)v, 0x08);

	return (vector)_mm256_alignr_epi8((__m256i)v, halves, 8);
}

static inline vector from_lane_after(vector v)
{
	const __m256i halves = _mm256_permute2x128_si256((__m256i)v, (__m256i)v, 0x81);

	return (vector)_mm256_alignr_epi8(halves, (__m256i)v, 8);
}

#include "life/field/shuffles.h"

#include "life/field/stepper.h"

const struct kernel kernel_avx2 = {"avx2", lanes, step_tile, step_square, true};
#endif
