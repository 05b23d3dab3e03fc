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

typedef uint8_t emulated_bytes __attribute__((vector_size(64)));

static emulated emulate_multishift(emulated starts, emulated words)
{
	emulated_bytes result = {0};

	for (int i = 0; i < 64; i++) {
		const int start = ((emulated_bytes)starts)[i] % 64;

		result[i] = (uint8_t)(words[i / 8] >> start | words[i / 8] << (64 - start) % 64);
	}
	return (emulated)result;
}

static emulated emulate_permutexvar(emulated places, emulated table)
{
	emulated_bytes result = {0};

	for (int i = 0; i < 64; i++)
		result[i] = ((emulated_bytes)table)[((emulated_bytes)places)[i] % 64];
	return (emulated)result;
}

static uint64_t emulate_test(emulated a, emulated b)
{
	const emulated_bytes both = (emulated_bytes)(a & b);
	uint64_t result = 0;

	for (int i = 0; i < 64; i++)
		result |= (uint64_t)(both[i] != 0) << i;
	return result;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-suspicious-include): that is the point */
#define ENGINE_EMULATED_INTRINSICS
#define __m512i emulated
#define _mm512_ternarylogic_epi64 emulate_ternarylogic
#define _mm512_alignr_epi64 emulate_alignr
#define _mm512_multishift_epi64_epi8 emulate_multishift
#define _mm512_permutexvar_epi8 emulate_permutexvar
#define _mm512_test_epi8_mask emulate_test
#define PERMUTING
#define kernel_avx512_vbmi kernel_avx512_vbmi_emulated
#define kernel_avx512 kernel_avx512_emulated
#include "life/field/kernel_avx512.c"
/* NOLINTEND(bugprone-reserved-identifier, bugprone-suspicious-include) */
