#include "kernel.h"

#include <stddef.h>

const struct network_kernel *network_kernel(int rank)
{
#ifdef __x86_64__
	if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni") &&
	    rank-- == 0)
		return &network_avx512;
	if (__builtin_cpu_supports("avx2") && rank-- == 0)
		return &network_avx2;
#endif
	return rank == 0 ? &network_portable : NULL;
}
