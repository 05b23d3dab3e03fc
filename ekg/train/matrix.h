/* The one loop in which training spends its time. */
#ifndef EKG_TRAIN_MATRIX_H
#define EKG_TRAIN_MATRIX_H

#include "ekg/detect/layers.h"

#include <stddef.h>

struct row {
	_Alignas(64) float at[CHANNELS];
};

/* Number k of row r lies at values[r * row_step + k * depth_step], so it may be a transpose. */
struct factor {
	const float *values;
	ptrdiff_t row_step, depth_step;
};

/* sums[r] += left[r][k] * right[k], for each k below the depth.  The rows are a multiple of 8. */
void matrix_add_product(struct row *sums, int rows, struct factor left, const struct row *right,
                        int depth);

static inline struct factor matrix_plain(const struct row *rows)
{
	return (struct factor){(const float *)rows, CHANNELS, 1};
}

static inline struct factor matrix_transposed(const struct row *rows)
{
	return (struct factor){(const float *)rows, 1, CHANNELS};
}

#endif
