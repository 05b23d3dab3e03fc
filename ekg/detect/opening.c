#include "opening.h"

#include "findings.h"

#include <math.h>

/* Hum that a low sample rate folds below this cannot be told from drift. */
static const double lowest_alias_hz = 10;

void opening_take(struct opening *opening, const double *samples, size_t count)
{
	for (size_t i = 0; i < count && opening->count < OPENING_SAMPLES; i++)
		opening->samples[opening->count++] = samples[i];
}

/* Whether a notch at that frequency takes away most of the slope, at most samples. */
static bool is_hum(const struct opening *opening, double rate_hz, double mains_hz)
{
	size_t lag = (size_t)ceil(rate_hz / mains_hz / 4);
	double twice_cosine = 2 * cos(2 * M_PI * mains_hz * (double)lag / rate_hz);
	int votes = 0;

	for (size_t i = 0; i + 3 * lag < opening->count; i++) {
		const double *at = opening->samples + i;
		double rise = at[2 * lag] - at[lag];
		double left = at[lag] - at[0] - twice_cosine * rise + at[3 * lag] - at[2 * lag];

		votes += (fabs(left) < fabs(rise) / 2) - (fabs(left) > fabs(rise) / 2);
	}
	return votes > 0 && fabs(remainder(mains_hz, rate_hz)) >= lowest_alias_hz;
}

bool opening_is_hum(const struct opening *opening, double rate_hz)
{
	return is_hum(opening, rate_hz, 50) || is_hum(opening, rate_hz, 60);
}

bool opening_is_out_of_range(const struct opening *opening, double rate_hz)
{
	const double *const samples = opening->samples;
	size_t window = (size_t)rate_hz;
	int votes = 0;

	for (size_t at = 0; at + window <= opening->count; at += window) {
		double lowest = INFINITY, highest = -INFINITY;

		for (size_t i = at; i < at + window; i++) {
			lowest = isfinite(samples[i]) ? fmin(samples[i], lowest) : lowest;
			highest = isfinite(samples[i]) ? fmax(samples[i], highest) : highest;
		}
		double swing = highest - lowest;

		if (swing > 0)
			votes +=
			    swing < DETECTOR_LEAST_SWING || swing > DETECTOR_MOST_SWING ? 1 : -1;
	}
	return votes > 0;
}
