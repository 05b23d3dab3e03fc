#include "life/field/kernel.h"

#if defined(__x86_64__) || defined(ENGINE_EMULATED_INTRINSICS)
enum { lanes = 8 };
typedef uint64_t vector __attribute__((vector_size(8 * lanes), may_alias));

/* The tests supply their own, to run this file on processors without AVX-512. */
#ifndef ENGINE_EMULATED_INTRINSICS
#include <immintrin.h>
#define PERMUTING __attribute__((target("avx512vbmi")))
#endif

#define TERNARY(table, a, b, c) \
	((vector)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), table))

static inline vector from_lane_before(vector v)
{
	return (vector)_mm512_alignr_epi64((__m512i)v, (__m512i)(vector){0}, lanes - 1);
}

static inline vector from_lane_after(vector v)
{
	return (vector)_mm512_alignr_epi64((__m512i)(vector){0}, (__m512i)v, 1);
}

#include "life/field/permutes.h"

#include "life/field/stepper.h"

const struct kernel kernel_avx512 = {"avx512", lanes, step_tile, step_square, false};
const struct kernel kernel_avx512_vbmi = {"avx512", lanes, step_tile, step_square, true};
#endif
