#include "life/field/kernel.h"

#include <string.h>

const struct kernel *kernel_choose(const char *name, struct error *error)
{
	const struct kernel *const usable[] = {
#ifdef __x86_64__
	    __builtin_cpu_supports("avx512vbmi") ? &kernel_avx512_vbmi : NULL,
	    __builtin_cpu_supports("avx512f") ? &kernel_avx512 : NULL,
	    __builtin_cpu_supports("avx2") ? &kernel_avx2 : NULL,
#endif
	    &kernel_portable,
	};

	for (size_t i = 0; i < sizeof usable / sizeof usable[0]; i++)
		if (usable[i] && (!name || name[0] == '\0' || strcmp(name, usable[i]->name) == 0))
			return usable[i];
	error_set(error, 0,
	          "'%s' is not a kernel that this processor runs; "
	          "the kernels are portable, avx2 and avx512",
	          name);
	return NULL;
}
