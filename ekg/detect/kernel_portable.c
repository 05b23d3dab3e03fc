#include "kernel.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANES = 4, FRAMES_AT_ONCE = 1 };
/* Unsigned, so that a sum that overflows wraps, as it does in the other kernels. */
typedef uint32_t vector __attribute__((vector_size(4 * LANES)));
typedef int32_t signed_vector __attribute__((vector_size(4 * LANES)));

static inline vector multiply_add(vector sums, vector weights, int32_t pair)
{
	const vector pairs = (vector){0} + (uint32_t)pair;

#ifdef __SSE2__
	return sums + (vector)_mm_madd_epi16((__m128i)weights, (__m128i)pairs);
#else
	return sums + (vector)(((signed_vector)weights >> 16) * ((signed_vector)pairs >> 16)) +
	       (vector)(((signed_vector)(weights << 16) >> 16) *
	                ((signed_vector)(pairs << 16) >> 16));
#endif
}

static inline int16_t saturate(int32_t value)
{
	return (int16_t)(value < INT16_MIN ? INT16_MIN : value > INT16_MAX ? INT16_MAX : value);
}

static inline void finish(vector low, vector high, const int16_t *restrict carried,
                          int16_t *restrict sum, int16_t *restrict rectified)
{
	const signed_vector shifted[2] = {(signed_vector)low >> WEIGHT_BITS,
	                                  (signed_vector)high >> WEIGHT_BITS};
	int32_t values[2 * LANES];

	memcpy(values, shifted, sizeof values);
	for (int i = 0; i < 2 * LANES; i++) {
		sum[i] = saturate(saturate(values[i]) + carried[i]);
		rectified[i] = (int16_t)(sum[i] > 0 ? sum[i] : 0);
	}
}

#include "convolve.h"
#include "view.h"

const struct network_kernel network_portable = {view, convolve};
