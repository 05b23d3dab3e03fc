#include "ekg/plot/axis.h"

#include <math.h>

double axis_place(const struct axis *axis, double value)
{
	const double share = (value - axis->low) / (axis->high - axis->low);

	return axis->start +
	       (axis->end - axis->start) * (isnan(share) ? 0.5 : fmin(fmax(share, 0), 1));
}

double axis_step(double least)
{
	if (!isnormal(least) || least < 0)
		return 1;

	/* A hair less, so that rounding does not push 0.2 up to 0.5. */
	const double wanted = least * (1 - 1e-9);
	const double power = pow(10, floor(log10(wanted)));

	return power * (wanted <= 2 * power ? 2 : wanted <= 5 * power ? 5 : 10);
}
