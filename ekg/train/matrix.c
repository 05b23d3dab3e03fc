#include "matrix.h"

#include <string.h>

/* By its bits, since on i386 a float expression is a long double, which mixes with no vector. */
static inline int32_t bits_at(struct factor factor, int row, int k)
{
	int32_t bits;

	memcpy(&bits, factor.values + row * factor.row_step + k * factor.depth_step, sizeof bits);
	return bits;
}

/* clang-format off */
/* Defines the loop for vectors of so many floats, with as many rows at once as registers hold. */
#define DEFINE_PRODUCT(name, lanes, height) \
static void name(struct row *sums, int rows, struct factor left, const struct row *right, \
                 int depth) \
{ \
	typedef float vector __attribute__((vector_size(4 * (lanes)), may_alias)); \
	typedef int32_t bits __attribute__((vector_size(4 * (lanes)))); \
	enum { parts = CHANNELS / (lanes), count = (height) * parts }; \
	\
	for (int first = 0; first < rows; first += (height)) { \
		vector *const stored = (vector *)(sums + first); \
		vector held[count]; \
		\
		_Pragma("GCC unroll 16") \
		for (int i = 0; i < count; i++) \
			held[i] = stored[i]; \
		for (int k = 0; k < depth; k++) \
			_Pragma("GCC unroll 16") \
			for (int i = 0; i < count; i++) \
				held[i] += ((const vector *)(right + k))[i % parts] * \
				    (vector)((bits){0} + bits_at(left, first + i / parts, k)); \
		_Pragma("GCC unroll 16") \
		for (int i = 0; i < count; i++) \
			stored[i] = held[i]; \
	} \
}

DEFINE_PRODUCT(add_portably, 4, 1)
#ifdef __x86_64__
__attribute__((target("avx2,fma"))) DEFINE_PRODUCT(add_with_avx2, 8, 2)
__attribute__((target("avx512f"))) DEFINE_PRODUCT(add_with_avx512, 16, 8)
#endif

void matrix_add_product(struct row *sums, int rows, struct factor left, const struct row *right,
                        int depth)
{
#ifdef __x86_64__
	if (__builtin_cpu_supports("avx512f"))
		add_with_avx512(sums, rows, left, right, depth);
	else if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
		add_with_avx2(sums, rows, left, right, depth);
	else
#endif
		add_portably(sums, rows, left, right, depth);
}
/* clang-format on */
