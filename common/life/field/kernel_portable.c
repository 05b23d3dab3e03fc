/* Two words at a time, which the compiler maps to SSE2, NEON or plain registers. */
#include "life/field/kernel.h"

enum { lanes = 2 };
typedef uint64_t vector __attribute__((vector_size(8 * lanes), may_alias));

static inline vector from_lane_before(vector v)
{
	return (vector){0, v[0]};
}

static inline vector from_lane_after(vector v)
{
	return (vector){v[1], 0};
}

#include "life/field/stepper.h"

const struct kernel kernel_portable = {"portable", lanes, step_tile, step_square, false};
