#include "ekg/plot/series.h"

#include <math.h>
#include <string.h>

/* One sample at the highest rate. */
static const double finest_seconds = 1e-4;

void series_start(struct series *series, double origin_seconds)
{
	series->origin_seconds = origin_seconds;
	series->bin_seconds = finest_seconds;
	memset(series->bins, 0, sizeof series->bins);
}

static struct series_bin join(struct series_bin a, struct series_bin b)
{
	if (a.count == 0 || b.count == 0)
		return a.count == 0 ? b : a;

	const double share = b.count / (a.count + b.count);

	return (struct series_bin){a.count + b.count, a.seconds + share * (b.seconds - a.seconds),
	                           (1 - share) * a.mean + share * b.mean, fmin(a.low, b.low),
	                           fmax(a.high, b.high)};
}

/* Widens the bins until the time has one, and returns that. */
static size_t reach(struct series *series, double seconds)
{
	const size_t half = series_bins / 2;

	while ((seconds - series->origin_seconds) / series->bin_seconds >= series_bins) {
		for (size_t i = 0; i < half; i++)
			series->bins[i] = join(series->bins[2 * i], series->bins[2 * i + 1]);
		memset(series->bins + half, 0, half * sizeof series->bins[0]);
		series->bin_seconds *= 2;
	}
	return (size_t)((seconds - series->origin_seconds) / series->bin_seconds);
}

void series_add(struct series *series, double seconds, double value)
{
	if (seconds < series->origin_seconds || !isfinite(value))
		return;

	struct series_bin *const bin = &series->bins[reach(series, seconds)];

	*bin = join(*bin, (struct series_bin){1, seconds, value, value, value});
}

void series_cover(struct series *series, double from_seconds, double to_seconds)
{
	from_seconds = fmax(from_seconds, series->origin_seconds);
	if (to_seconds <= from_seconds)
		return;

	const size_t last = reach(series, to_seconds);

	for (size_t i = reach(series, from_seconds); i <= last; i++)
		series->bins[i].count++;
}

struct series_bin series_total(const struct series *series)
{
	return series_between(series, -INFINITY, INFINITY);
}

struct series_bin series_between(const struct series *series, double from_seconds,
                                 double to_seconds)
{
	const double first = (from_seconds - series->origin_seconds) / series->bin_seconds;
	const double last = (to_seconds - series->origin_seconds) / series->bin_seconds;
	struct series_bin total = {0};

	for (size_t i = (size_t)fmin(fmax(first, 0), series_bins);
	     i < series_bins && (double)i <= last; i++)
		total = join(total, series->bins[i]);
	return total;
}

bool series_next_run(const struct series *series, size_t *bin, double *from_seconds,
                     double *to_seconds)
{
	while (*bin < series_bins && series->bins[*bin].count == 0)
		++*bin;
	if (*bin == series_bins)
		return false;
	*from_seconds = series->origin_seconds + (double)*bin * series->bin_seconds;
	while (*bin < series_bins && series->bins[*bin].count > 0)
		++*bin;
	*to_seconds = series->origin_seconds + (double)*bin * series->bin_seconds;
	return true;
}

void series_trace(const struct series *series, double step_seconds, series_pen *pen, void *context)
{
	const double longest_step = step_seconds + 2 * series->bin_seconds;
	struct series_bin previous = {0};

	for (const struct series_bin *bin = series->bins; bin < series->bins + series_bins; bin++) {
		if (bin->count == 0)
			continue;

		const bool rising = bin->mean >= previous.mean;

		pen(context, bin->seconds, rising ? bin->low : bin->high,
		    previous.count > 0 && bin->seconds - previous.seconds <= longest_step);
		if (bin->low != bin->high)
			pen(context, bin->seconds, rising ? bin->high : bin->low, true);
		previous = *bin;
	}
}
