#include "matrix.h"

/* Defines the loop for vectors of so many floats, with as many rows at once as registers hold. */
#define DEFINE_PRODUCT(name, lanes, height)                                                       \
	static void name(struct row *sums, int rows, struct factor left, const struct row *right, \
	                 int depth)                                                               \
	{                                                                                         \
		typedef float vector __attribute__((vector_size(4 * (lanes)), may_alias));        \
		enum { parts = CHANNELS / (lanes), count = (height)*parts };                      \
                                                                                                  \
		for (int first = 0; first < rows; first += (height)) {                            \
			vector *const stored = (vector *)(sums + first);                          \
			vector held[count];                                                       \
			const float *const values = left.values + first * left.row_step;          \
                                                                                                  \
			_Pragma("GCC unroll 16") for (int i = 0; i < count; i++) held[i] =        \
			    stored[i];                                                            \
			for (int k = 0; k < depth; k++)                                           \
				_Pragma("GCC unroll 16") for (int i = 0; i < count; i++)          \
				    held[i] +=                                                    \
				    values[i / parts * left.row_step + k * left.depth_step] *     \
				    ((const vector *)(right + k))[i % parts];                     \
			_Pragma("GCC unroll 16") for (int i = 0; i < count; i++) stored[i] =      \
			    held[i];                                                              \
		}                                                                                 \
	}

DEFINE_PRODUCT(add_portably, 4, 1)

#ifdef __x86_64__
__attribute__((target("avx2,fma"))) DEFINE_PRODUCT(add_with_avx2, 8, 2)
    __attribute__((target("avx512f"))) DEFINE_PRODUCT(add_with_avx512, 16, 8)
#endif

        void matrix_add_product(struct row *sums, int rows, struct factor left,
                                const struct row *right, int depth)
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
