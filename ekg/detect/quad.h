/*
 * Quick float arithmetic for the inner loops: four at a time, on any processor, by the vector
 * extension of gcc and clang, and without calls to libm.
 */
#ifndef EKG_DETECT_QUAD_H
#define EKG_DETECT_QUAD_H

#include <string.h>

typedef float quad __attribute__((vector_size(4 * sizeof(float))));
/* What comparing quads gives: -1 for true and 0 for false. */
typedef int lanes __attribute__((vector_size(4 * sizeof(int))));

/* On i386 a float expression is a long double, which does not mix with a vector unless so made. */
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

static inline quad quad_choose(lanes condition, quad yes, quad no)
{
	return (quad)((condition & (lanes)yes) | (~condition & (lanes)no));
}

static inline float quad_sum(quad value)
{
	return (value[0] + value[2]) + (value[1] + value[3]);
}

/* The count is a multiple of four. */
static inline float quad_dot(const float *left, const float *right, int count)
{
	quad sum = {0};

#pragma GCC unroll 8
	for (int i = 0; i < count; i += 4)
		sum += quad_load(left + i) * quad_load(right + i);
	return quad_sum(sum);
}

/* Unlike fminf and fmaxf, these need not mind NaN, and so are one instruction. */
static inline float lesser(float left, float right)
{
	return left < right ? left : right;
}

static inline float greater(float left, float right)
{
	return left > right ? left : right;
}

static inline float middle_of(float one, float two, float three)
{
	return greater(lesser(one, two), lesser(greater(one, two), three));
}

static inline float mean_of_eight(const float *values)
{
	return quad_sum(quad_load(values) + quad_load(values + 4)) / 8;
}

static inline float quad_least(quad value)
{
	return lesser(lesser(value[0], value[2]), lesser(value[1], value[3]));
}

static inline float square(float value)
{
	return value * value;
}

static inline float fourth(float value)
{
	return square(square(value));
}

/* 1 at zero, a half at 1, and with tails long enough to forgive an outlier. */
static inline float bell(float distance)
{
	return 1 / (1 + square(distance));
}

enum { RECENT = 8 };

/* The last few values of something, with their median, which one outlier cannot move far. */
struct recent {
	float values[RECENT]; /* the newest first; the first value fills them all */
	float median;         /* the upper of the middle two; 0 before the first value */
};

/* It starts as zeros. */
void recent_add(struct recent *recent, float value);

#endif
