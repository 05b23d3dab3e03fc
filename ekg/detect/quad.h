/* Four floats at once, in whatever vector registers every processor of the target has. */
#ifndef EKG_DETECT_QUAD_H
#define EKG_DETECT_QUAD_H

#include <stdint.h>
#include <string.h>

typedef float quad __attribute__((vector_size(16)));
typedef int32_t quad_bits __attribute__((vector_size(16)));

/* On i386 a float expression is a long double, which mixes with a vector only through this. */
static inline quad quad_of(float value)
{
	return (quad){value, value, value, value};
}

static inline quad quad_load(const float *from)
{
	quad value;

	memcpy(&value, from, sizeof value);
	return value;
}

static inline void quad_store(float *to, quad value)
{
	memcpy(to, &value, sizeof value);
}

static inline quad quad_size(quad value)
{
	return (quad)((quad_bits)value & INT32_MAX);
}

static inline quad quad_choose(quad_bits condition, quad yes, quad no)
{
	return (quad)((condition & (quad_bits)yes) | (~condition & (quad_bits)no));
}

static inline float quad_sum(quad value)
{
	return (value[0] + value[2]) + (value[1] + value[3]);
}

/* The count is a multiple of four. */
static inline float quad_dot(const float *one, const float *other, int count)
{
	quad sum = {0};

#pragma GCC unroll 8
	for (int i = 0; i < count; i += 4)
		sum += quad_load(one + i) * quad_load(other + i);
	return quad_sum(sum);
}

#endif
