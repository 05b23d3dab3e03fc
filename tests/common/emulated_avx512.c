/* The AVX-512 kernel on its two intrinsics in plain C, after Intel's descriptions of them. */
#include <stdint.h>

typedef uint64_t emulated __attribute__((vector_size(64)));

static emulated emulate_ternarylogic(emulated a, emulated b, emulated c, int table)
{
	emulated result = {0};

	for (int index = 0; index < 8; index++)
		if ((table >> index & 1) != 0)
			result |= ((index & 4) != 0 ? a : ~a) & ((index & 2) != 0 ? b : ~b) &
			          ((index & 1) != 0 ? c : ~c);
	return result;
}

static emulated emulate_alignr(emulated high, emulated low, int count)
{
	emulated result = {0};

	for (int i = 0; i < 8; i++)
		result[i] = i + count < 8 ? low[i + count] : high[(i + count) % 8];
	return result;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-suspicious-include): that is the point */
#define ENGINE_EMULATED_INTRINSICS
#define __m512i emulated
#define _mm512_ternarylogic_epi64 emulate_ternarylogic
#define _mm512_alignr_epi64 emulate_alignr
#define kernel_avx512 kernel_avx512_emulated
#include "life/field/kernel_avx512.c"
/* NOLINTEND(bugprone-reserved-identifier, bugprone-suspicious-include) */
